// Run, for pseudocode. It drives the machine itself, to watch it for the trace table.
import { END_OF_INPUT } from '../../core/dialogue/dialogue.js';
import type { SourceFile } from '../../core/languages/submitted-file.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { compilePseudocode } from '../../core/pseudocode/compile.js';
import { PseudocodeMachine, seededRandom } from '../../core/pseudocode/machine.js';
import type { PseudocodeRemark } from '../../core/pseudocode/remarks.js';
import { renderErrors } from '../../core/pseudocode/render-errors.js';
import { folderOf } from '../../core/pseudocode/run/files.js';
import { html } from '../../core/report/html/markup.js';
import { LimitError, QuestjudgeError } from '../../core/text/errors.js';
import { MIB } from '../../portable/recording.js';
import type { LineNote, RunEnded } from '../messages.js';
import {
  changedFilesView,
  freshSeed,
  type Keyboard,
  RUN_OUTPUT_MIB,
  RUN_SUMMARIES,
  runSurroundings,
} from './live-run.js';
import { TraceView } from './trace-view.js';

function notesOf(remarks: readonly PseudocodeRemark[]): LineNote[] {
  return remarks.map(({ line, message }) => ({ line, text: message }));
}

export async function runPseudocode(scheme: Scheme, { path, text }: SourceFile, keyboard: Keyboard): Promise<RunEnded> {
  const program = compilePseudocode(text, path, { board: scheme.options.board });
  if (program.kind === 'errors') {
    const [errors, notes] = [renderErrors(program.errors, text, path), notesOf(program.errors)];
    return { kind: 'ended', output: '', errors, summary: RUN_SUMMARIES.refused, details: '', notes };
  }
  const trace: TraceView = new TraceView(() => machine.line);
  const folder = folderOf(runSurroundings(scheme).files);
  const machine = new PseudocodeMachine(program, {
    random: seededRandom(freshSeed()),
    observer: trace.observer,
    folder,
  });
  let output = '';
  const ended = (summary: string, error?: LineNote): RunEnded => ({
    kind: 'ended',
    output,
    errors: error ? `Line ${error.line}: ${error.text}` : '',
    summary,
    details: html`${changedFilesView(machine.files.changed())}${trace.markup()}`.source,
    notes: [...notesOf(program.warnings).map((note) => ({ ...note, isRemark: true })), ...(error ? [error] : [])],
  });
  try {
    while (machine.status !== 'ended') {
      if (output.length > RUN_OUTPUT_MIB * MIB) return ended(RUN_SUMMARIES.output);
      if (machine.status === 'running') {
        const printed = machine.resume();
        output += printed;
        keyboard.print(printed);
        continue;
      }
      output += machine.prompt;
      const line = await keyboard.ask(output, trace.markup());
      if (line === undefined) return ended(RUN_SUMMARIES.stopped);
      output = '';
      if (line === END_OF_INPUT) machine.endInput();
      machine.answer(line);
    }
    return ended(RUN_SUMMARIES.ended);
  } catch (error) {
    if (!(error instanceof QuestjudgeError)) throw error;
    const note = { line: error.line ?? machine.line, text: error.problem.replace(', or raise --max-steps', '') };
    return ended(error instanceof LimitError ? RUN_SUMMARIES[error.limit] : RUN_SUMMARIES.crashed, note);
  }
}
