// Mends pseudocode by its own compiler's errors, with no need of tree-sitter.
import type { Board } from '../../languages/boards.js';
import { variableNamed } from '../../pseudocode/compile/names.js';
import { type Compiled, compilePseudocode } from '../../pseudocode/compile.js';
import { LINKING_WORDS, STATEMENT_WORDS, WORDS_BEFORE_VALUES } from '../../pseudocode/parse/keywords.js';
import { parse } from '../../pseudocode/parse/parse.js';
import { type PseudocodeToken, scan } from '../../pseudocode/parse/scan.js';
import { ProgramVocabulary } from '../../pseudocode/parse/vocabulary.js';
import { firstRemarks, type PseudocodeRemark, Remarks } from '../../pseudocode/remarks.js';
import { BUILT_INS } from '../../pseudocode/run/built-ins.js';
import type { PseudocodePosition } from '../../pseudocode/syntax.js';
import { expressionsIn, partsOf, statementsIn } from '../../pseudocode/walk.js';
import { groupsOf } from '../../text/group-by.js';
import { withNamesMended } from './names.js';
import { type Punctuation, punctuationMends } from './punctuation.js';
import { MAX_CHARACTERS, type Mend, type SyntaxFault, soundMends, unchanged } from './search.js';
import { meantBy, meantByUnread, respelt, type UnknownName } from './spelling.js';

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
  const names = groupsOf(words, ({ key }) => key).flatMap(([first]) => (isOwn(first.key) ? first : []));
  // The parser takes a word for a variable where `=` follows it, as in `IF totl = 0`.
  const isSuspect = ({ key, line, column }: PseudocodeToken): boolean =>
    errors.some((error) =>
      isOwn(key) ? error.line === line && error.column === column : [0, 1].includes(error.line - line),
    );
  return groupsOf(words, ({ source }) => source)
    .filter((group) => !KEYWORDS.has(group[0].key) && group.some(isSuspect))
    .flatMap((group) => {
      const [{ source, key }] = group;
      const keywords = [...KEYWORDS].map((word) => (source === key ? word : word.toUpperCase()));
      const others = names.flatMap((name) => (name.key === key ? [] : name.source));
      const indexes = group.map((token) => indexOf(text, token));
      return meantBy(source, [...others, ...keywords]).map((meant) => respelt(text, indexes, source, meant));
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

/** The variables that only one assignment has: `totl ← totl + 1` gives no first value, and that of `totl ← 5` is lost. */
function strayVariables(text: string, { tree, names }: Compiled): UnknownName[] {
  const words = scan(text, new Remarks());
  const isRead = ({ body }: typeof tree.main, name: string): boolean => {
    const targets = statementsIn(body).flatMap((each) => (each.kind === 'assign' ? each.target : []));
    return expressionsIn(body).some(
      (each) => each.kind === 'name' && each.spelling === name && !targets.includes(each),
    );
  };
  return [tree.main, ...tree.modules].flatMap((module) =>
    statementsIn(module.body).flatMap((statement) => {
      if (statement.kind !== 'assign' || statement.target.kind !== 'name') return [];
      const { key, spelling, at } = statement.target;
      const places = words.filter((word) => word.key === key);
      if (places.some(({ line, source }) => line !== at.line || source !== spelling)) return [];
      const sources = partsOf(statement.value).flatMap((part) => (part.kind === 'name' ? part.spelling : []));
      const variables = [...(names.own.get(module)?.values() ?? []), ...names.shared.values()].map(({ name }) => name);
      const isUnset = Boolean(statement.operator) || sources.includes(spelling);
      const meant = isUnset
        ? meantBy(spelling, variables)
        : meantByUnread(
            spelling,
            variables.filter((name) => isRead(module, name)),
          );
      return meant.length > 0 ? { name: spelling, indexes: places.map((each) => indexOf(text, each)), meant } : [];
    }),
  );
}

function unknownNames(text: string, board: Board | undefined): UnknownName[] {
  const compiled = compilePseudocode(text, '', { board });
  if (compiled.kind === 'errors') return [];
  const { tree, names, bareWords } = compiled;
  // One that is close to a known name has already been a compiler's error, so these have no likely meaning.
  const undefinedNames = [tree.main, ...tree.modules].flatMap((module) =>
    expressionsIn(module.body).flatMap((each) => {
      if (each.kind !== 'name' || bareWords.has(each)) return [];
      if (variableNamed(names, module, each.key) || names.modules.has(each.key)) return [];
      return { name: each.spelling, indexes: [indexOf(text, each.at)], meant: [] };
    }),
  );
  return [...undefinedNames, ...strayVariables(text, compiled)];
}

/** Every way to mend pseudocode. In a program that starts, only names are mended. */
export function pseudocodeMends(given: string, board: Board | undefined, starts: boolean, slips: number): Mend[] {
  const drafts = starts
    ? [unchanged(given)]
    : soundMends(given, (text) => faultIn(text, board), { slips, checks: MAX_CHECKS });
  return drafts.flatMap((draft) => withNamesMended(given, draft, (text) => unknownNames(text, board), slips));
}
