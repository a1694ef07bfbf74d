import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { PageLanguage } from '../../core/share/practice.js';
import type { LineNote } from '../messages.js';
import { pseudocodeMode } from './pseudocode-mode.js';

const MODES: Readonly<Record<PageLanguage, Extension>> = { python: pythonLanguage, pseudocode: pseudocodeMode() };

/** The page's style gives each colour for light and dark. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)', fontWeight: '600' },
  { tag: [tags.string, tags.escape], color: 'var(--string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--number)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className], color: 'var(--name)' },
  { tag: tags.comment, color: 'var(--soft)', fontStyle: 'italic' },
]);

const BASICS: Extension = [
  lineNumbers(),
  lintGutter(),
  history(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of('    '),
  syntaxHighlighting(COLOURS),
  placeholder('Write your program here'),
  keymap.of([
    { key: 'Tab', run: indentMore, shift: indentLess },
    { key: 'F8', run: nextDiagnostic },
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
  ]),
  EditorView.contentAttributes.of({ 'aria-label': 'Your program', 'aria-describedby': 'keys', tabindex: '0' }),
  // The page opens a dropped file in place of the program. CodeMirror would insert it.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
];

/** One task's editor. Each task has its own, and so its own history. */
export class ProgramEditor {
  readonly view: EditorView;
  private readonly mode = new Compartment();

  constructor(
    text: string,
    language: PageLanguage,
    private readonly onChange: () => void,
  ) {
    this.view = new EditorView({ state: this.stateOf(text, language) });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** She can undo it. */
  replace(text: string, language: PageLanguage): void {
    this.view.dispatch({
      changes: text === this.text ? undefined : { from: 0, to: this.view.state.doc.length, insert: text },
      effects: this.mode.reconfigure(MODES[language]),
      annotations: isolateHistory.of('full'),
    });
    this.mark([]);
  }

  /** Nobody can undo it. */
  reset(text: string, language: PageLanguage): void {
    this.view.setState(this.stateOf(text, language));
  }

  mark(notes: readonly LineNote[]): void {
    const { state } = this.view;
    const diagnostics = notes.map(({ line: number, text: message, isRemark }) => {
      const { from, to, text } = state.doc.line(Math.max(1, Math.min(number, state.doc.lines)));
      return {
        from: from + Math.max(0, text.search(/\S/)),
        to,
        severity: isRemark ? 'info' : 'error',
        message,
      } as const;
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
    const [first] = diagnostics;
    if (first) this.view.dispatch({ effects: EditorView.scrollIntoView(first.from, { y: 'nearest' }) });
  }

  private stateOf(doc: string, language: PageLanguage): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange());
    return EditorState.create({ doc, extensions: [BASICS, this.mode.of(MODES[language]), listener] });
  }
}
