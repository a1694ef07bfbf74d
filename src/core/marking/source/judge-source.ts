import type { SourceRule, StructureRule } from '../../exercise/source-rule.js';
import type { Suite } from '../../exercise/suite/suite.js';
import type { SourceFile } from '../../languages/submitted-file.js';
import { compilePseudocode } from '../../pseudocode/compile.js';
import { type Assets, type Grammar, loadGrammar } from '../../syntax/grammars.js';
import { BeyondLimits } from '../../syntax/limits.js';
import { hasCode, type ParsedFile, parseFiles, syntaxErrors } from '../../syntax/parse.js';
import { punctuated } from '../mending/tree-faults.js';
import { judgeComments } from './comments.js';
import { failed, type SourceJudgement, sourceReview, unparsedReview } from './judgement.js';
import { listOneLetterNames } from './names.js';
import type { QueryFile } from './query-file.js';
import { judgeStructure, structureQuery } from './structure.js';
import { judgeSubprograms } from './subprograms.js';
import { judgeUses } from './uses/judge-uses.js';
import { pseudocodeUsage } from './uses/pseudocode-usage.js';
import { treeUsage } from './uses/tree-usage.js';

const NO_CODE = 'There is no code.';
const MAX_SLIPS = 5;

/**
 * Judges a submission's source by one rule. `files` are its files in that language, and no others.
 * Gives `undefined` when the rule doesn't apply to the language.
 */
export async function judgeSource(
  assets: Assets,
  rule: SourceRule,
  language: string,
  files: readonly SourceFile[],
  queries: Suite['queries'],
): Promise<SourceJudgement | undefined> {
  if (rule.structure && rule.structure.language !== language) return undefined;
  const grammar = await loadGrammar(assets, language);
  if (grammar === undefined) return language === 'pseudocode' ? judgePseudocode(rule, files) : undefined;
  try {
    const parsed = parseFiles(grammar, files);
    const judgement = judgeParsed(rule, grammar, parsed, queries);
    if (judgement.kind !== 'review' || rule.names !== undefined) return judgement;
    const [first, ...others] = mendedReadings(parsed).map((reading) =>
      judgeParsed(rule, grammar, parseFiles(grammar, reading), queries),
    );
    return first && others.every((other) => JSON.stringify(other) === JSON.stringify(first)) ? first : judgement;
  } catch (error) {
    if (!(error instanceof BeyondLimits)) throw error;
    const reviewRule = rule.names === undefined ? 'unclear-source' : 'teacher-marks';
    return sourceReview(reviewRule, `The code is ${error.message} to examine, so this is left to the teacher.`);
  }
}

/** Every way to mend the files. There is none unless just one file has errors, and a little punctuation mends it. */
function mendedReadings(files: readonly ParsedFile[]): SourceFile[][] {
  const [broken, another] = files.filter(({ tree }) => tree.rootNode.hasError);
  if (broken === undefined || another !== undefined) return [];
  return punctuated(broken.grammar, broken.text, MAX_SLIPS).map(({ text }) =>
    files.map((file) => ({ path: file.path, text: file === broken ? text : file.text })),
  );
}

/** Throws an `InputError` if the rule's own queries are malformed. */
export async function checkQueries(assets: Assets, structure: StructureRule, queries: QueryFile): Promise<void> {
  const grammar = await loadGrammar(assets, structure.language);
  if (grammar) structureQuery(structure, grammar, queries);
}

/** Only `uses` and `avoids` apply to pseudocode, whose program is one file. */
function judgePseudocode(rule: SourceRule, [file]: readonly SourceFile[]): SourceJudgement | undefined {
  if (file === undefined || !(rule.uses ?? rule.avoids)) return undefined;
  const compiled = compilePseudocode(file.text, file.path);
  if (compiled.kind === 'errors') return unparsedReview(compiled.errors.map(({ line }) => ({ file: file.path, line })));
  const { tree } = compiled;
  if (tree.main.body.length + tree.modules.length === 0) return failed(0, NO_CODE);
  return judgeUses(rule, pseudocodeUsage(tree, file), []);
}

function judgeParsed(
  rule: SourceRule,
  grammar: Grammar,
  files: readonly ParsedFile[],
  queries: Suite['queries'],
): SourceJudgement {
  const { uses, avoids, subprograms, comments, structure, names } = rule;
  if (names === undefined && !files.some(hasCode)) return failed(0, NO_CODE);
  if (uses ?? avoids) return judgeUses(rule, treeUsage(grammar, files), syntaxErrors(files));
  if (subprograms) return judgeSubprograms(subprograms, files);
  if (comments) return judgeComments(comments, files);
  if (structure === undefined) return listOneLetterNames(files);
  const file = structure.queries;
  const query =
    file === undefined ? undefined : structureQuery(structure, grammar, { file, text: queries[file] ?? '' });
  return judgeStructure(structure, query, files);
}
