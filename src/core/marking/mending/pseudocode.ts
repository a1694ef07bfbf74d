// Mends pseudocode by its own compiler's errors, with no need of tree-sitter.
import type { Board } from '../../languages/boards.js';
import { variableNamed } from '../../pseudocode/compile/names.js';
import { compilePseudocode } from '../../pseudocode/compile.js';
import { LINKING_WORDS, STATEMENT_WORDS, WORDS_BEFORE_VALUES } from '../../pseudocode/parse/keywords.js';
import { parse } from '../../pseudocode/parse/parse.js';
import { scan } from '../../pseudocode/parse/scan.js';
import { ProgramVocabulary } from '../../pseudocode/parse/vocabulary.js';
import { firstRemarks, type PseudocodeRemark, Remarks } from '../../pseudocode/remarks.js';
import { BUILT_INS } from '../../pseudocode/run/built-ins.js';
import type { PseudocodePosition } from '../../pseudocode/syntax.js';
import { expressionsIn } from '../../pseudocode/walk.js';
import { groupsOf } from '../../text/group-by.js';
import { withNamesMended } from './names.js';
import { type Punctuation, punctuationMends } from './punctuation.js';
import { MAX_CHARACTERS, type Mend, type SyntaxFault, soundMends } from './search.js';
import { meantBy, respelt, type UnknownName } from './spelling.js';

const MAX_CHECKS = 100;
const SYNTAX: Punctuation = { commentStart: /\/\/|#/, codeStart: /\(/ };

const KEYWORDS = new Set([
  ...STATEMENT_WORDS,
  ...LINKING_WORDS,
  ...WORDS_BEFORE_VALUES,
  ...['true', 'false', 'userinput', 'returns', 'each'],
  ...[...BUILT_INS.keys()].map((key) => key.replace('.', '')),
]);

function indexOf(text: string, { line, column }: PseudocodePosition): number {
  return text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
}

/** The words of the lines with errors that may be slips for a keyword, or for one of the program's names. */
function spellingMends(text: string, errors: readonly PseudocodeRemark[], board: Board | undefined): Mend[] {
  const tokens = scan(text, new Remarks());
  const { variables, modules } = new ProgramVocabulary(tokens, board);
  const words = tokens.filter(({ kind }) => kind === 'word');
  const isOwn = (key: string): boolean => variables.has(key) || modules.has(key);
  const names = groupsOf(words, ({ key }) => key).flatMap(([{ key, source }]) => (isOwn(key) ? source : []));
  const unknown = words.filter(({ key }) => !isOwn(key) && !KEYWORDS.has(key));
  return groupsOf(unknown, ({ source }) => source)
    .filter((group) => group.some(({ line }) => errors.some((error) => error.line === line)))
    .flatMap((group) => {
      const [{ source, key }] = group;
      const keywords = [...KEYWORDS].map((word) => (source === key ? word : word.toUpperCase()));
      const indexes = group.map((token) => indexOf(text, token));
      return meantBy(source, [...names, ...keywords]).map((meant) => respelt(text, indexes, source, meant));
    });
}

function faultIn(text: string, board: Board | undefined): SyntaxFault | undefined {
  const remarks = new Remarks();
  const compiled = parse(scan(text, remarks), remarks, board) && compilePseudocode(text, '', { board });
  if (compiled?.kind === 'compiled') return undefined;
  const errors = compiled?.errors ?? firstRemarks(remarks.errors);
  const [first = { line: 1, column: 1 }] = errors;
  // Names are checked only once all of it parses, so an error in one is further on than any other.
  const reach = (compiled ? MAX_CHARACTERS : 0) + first.line + first.column / (2 * MAX_CHARACTERS);
  const punctuation = (): Mend[] => (compiled ? [] : punctuationMends(text, indexOf(text, first), 2, SYNTAX));
  return { reach, mends: () => [...spellingMends(text, errors, board), ...punctuation()] };
}

/** One that is close to a known name has already been a compiler's error, so these have no likely meaning. */
function unknownNames(text: string, board: Board | undefined): UnknownName[] {
  const compiled = compilePseudocode(text, '', { board });
  if (compiled.kind === 'errors') return [];
  const { tree, names, bareWords } = compiled;
  return [tree.main, ...tree.modules].flatMap((module) =>
    expressionsIn(module.body).flatMap((each) => {
      if (each.kind !== 'name' || bareWords.has(each)) return [];
      if (variableNamed(names, module, each.key) || names.modules.has(each.key)) return [];
      return { name: each.spelling, indexes: [indexOf(text, each.at)], meant: [] };
    }),
  );
}

/** Every way to mend pseudocode that doesn't compile. */
export function pseudocodeMends(given: string, board: Board | undefined, slips: number): Mend[] {
  return soundMends(given, (text) => faultIn(text, board), { slips, checks: MAX_CHECKS }).flatMap((draft) =>
    withNamesMended(given, draft, (text) => unknownNames(text, board), slips),
  );
}
