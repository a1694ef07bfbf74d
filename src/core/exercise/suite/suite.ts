// An exercise, compiled. It is plain data, so that it can be stored as JSON or sent to a page.
import type { Fitting } from '../../backends/fitting/fitting.js';
import type { Dialogue } from '../../dialogue/dialogue.js';
import type { Pattern, PatternSource } from '../../dialogue/pattern.js';
import type { Limits } from '../../dialogue/program.js';
import type { Rules } from '../../judge/checkers/checker.js';
import type { TestCase } from '../../judge/test-case.js';
import type { SourceFile } from '../../languages/submitted-file.js';
import type { Criterion } from '../rubric.js';
import type { ExerciseFile } from '../schema.js';

/** A file beside a run. `content` is its place in the suite's `contents`, and is missing if it has none. */
export interface SuiteFile {
  readonly path: string;
  readonly content?: number | undefined;
  readonly isTooLarge?: boolean | undefined;
}

/** A `TestCase` without its functions, its bytes, or the path of its file. */
export interface SuiteTest
  extends Pick<
    TestCase,
    'policy' | 'criterion' | 'topics' | 'isHidden' | 'isGenerated' | 'departures' | 'filesFolder'
  > {
  readonly expected: Omit<Dialogue, 'patterns'>;
  readonly patterns?: readonly (Pick<Pattern, 'turn' | 'index'> & PatternSource)[] | undefined;
  readonly delivery: 'turns' | 'whole';
  readonly calls?: true | undefined;
  readonly args?: readonly string[] | undefined;
  readonly files?: readonly SuiteFile[] | undefined;
  readonly expectedFiles?: { readonly changed: readonly SuiteFile[]; readonly hasEnded: boolean } | undefined;
}

/** All that is needed to mark a program. It holds words and numbers of the model answer's, but none of its source. */
export interface Suite extends Pick<ExerciseFile, 'compare' | 'engine' | 'outOf' | 'typoCost'> {
  readonly name: string;
  readonly title: string;
  /** A story has no tests: it is explored. */
  readonly story?: true;
  readonly criteria: readonly Criterion[];
  /** The text of each file of queries that a criterion names. */
  readonly queries: Readonly<Record<string, string>>;
  /** Those from files, and then the generated ones. */
  readonly tests: readonly SuiteTest[];
  /** Tests that are unlike the examples, and that the teacher has not been asked about. They count for no criterion yet. */
  readonly openTests: readonly SuiteTest[];
  /** It holds the teacher's driver, if there is one. */
  readonly fitting: Fitting;
  readonly rules: Rules;
  readonly limits: Limits;
  /** The data files in the model answer's own folder. Only one that it changes has its content. */
  readonly modelFiles: readonly SuiteFile[];
  /** The bytes of each distinct file, in base64. */
  readonly contents: readonly string[];
  /** The code that every pupil was given. */
  readonly starter?: SourceFile | undefined;
  /** Sentences for a teacher: what each prompt's answers were drawn from, or why nothing was drawn. */
  readonly drawnFrom: readonly string[];
}
