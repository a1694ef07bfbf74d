// From an exercise and its test cases to its suite.
import { toBase64 } from '@exodus/bytes/base64.js';
import { inputOf, outputsOf } from '../../dialogue/dialogue.js';
import type { ChangedFile } from '../../dialogue/program.js';
import { writtenPaths } from '../../judge/files/compare-written.js';
import { textOf } from '../../judge/files/content.js';
import type { TestCase } from '../../judge/test-case.js';
import { wordsOf } from '../../judge/wording.js';
import { decodeText } from '../../text/decode.js';
import { dataFilesAmong } from '../data-files.js';
import type { Exercise } from '../exercise.js';
import type { ExerciseCases } from './cases.js';
import type { Suite, SuiteFile, SuiteTest } from './suite.js';

/** Keeps each distinct file once. Most tests have the very same bytes beside them. */
class Contents {
  private readonly byText = new Map<string, number>();
  private readonly byBytes = new Map<Uint8Array, number>();

  get all(): string[] {
    return [...this.byText.keys()];
  }

  readonly store = ({ bytes, ...file }: ChangedFile): SuiteFile =>
    bytes === undefined ? file : { ...file, content: this.byBytes.get(bytes) ?? this.add(bytes) };

  private add(bytes: Uint8Array): number {
    const text = toBase64(bytes);
    const index = this.byText.get(text) ?? this.byText.size;
    this.byText.set(text, index);
    this.byBytes.set(bytes, index);
    return index;
  }
}

function suiteTest(testCase: TestCase, { store }: Contents): SuiteTest {
  const { policy, criterion, topics, isHidden, departures, filesFolder, delivery, surroundings, expectedFiles } =
    testCase;
  const { patterns, ...expected } = testCase.expected;
  return {
    expected,
    patterns: patterns?.map(({ turn, index, source }) => ({ turn, index, ...source })),
    delivery: delivery.kind === 'turns' ? 'turns' : 'whole',
    policy,
    criterion,
    topics,
    isHidden,
    isGenerated: testCase.isGenerated ?? testCase.source === undefined,
    departures,
    filesFolder,
    calls: surroundings?.calls,
    args: surroundings?.args,
    files: surroundings?.files?.map(store),
    expectedFiles: expectedFiles && { ...expectedFiles, changed: expectedFiles.changed.map(store) },
  };
}

/** Every word that is typed, printed or written in some test. */
function wordsShown(cases: readonly TestCase[]): Set<string> {
  const texts = cases.flatMap(({ expected, expectedFiles }) => [
    ...outputsOf(expected),
    ...inputOf(expected),
    ...(expectedFiles?.changed ?? []).map(({ bytes }) => textOf(bytes) ?? ''),
  ]);
  return new Set([...new Set(texts)].flatMap(wordsOf));
}

/** A file of queries that a criterion names, by its path from the exercise's folder. */
export function readQueries({ source, folder }: Exercise, path: string): { file: string; text: string } {
  const file = source.paths.resolve(folder, path);
  return { file, text: decodeText(source.read(file), file, () => {}) };
}

export async function compileSuite(
  exercise: Exercise,
  { criteria, cases, open = [], drawnFrom }: ExerciseCases,
): Promise<Suite> {
  const { name, title, data, model, rules, limits, starter, fitting } = exercise;
  const [contents, written] = [new Contents(), writtenPaths(cases)];
  const isCompared = !data.story && !data.engine;
  const modelWords = isCompared ? (await model.facts()).wordsFor(wordsShown([...cases, ...open])) : undefined;
  const modelFiles = dataFilesAmong(model.sources()).map((file) =>
    written.includes(file.path) ? contents.store(file) : { path: file.path },
  );
  const queryFiles = criteria.flatMap(({ source }) => source?.structure?.queries ?? []);
  const tests = cases.map((testCase) => suiteTest(testCase, contents));
  const openTests = open.map((testCase) => suiteTest(testCase, contents));
  return {
    name,
    title,
    ...(data.story && { story: true }),
    compare: data.compare,
    engine: data.engine,
    outOf: data.outOf,
    typoCost: data.typoCost,
    criteria,
    queries: Object.fromEntries(queryFiles.map((path) => [path, readQueries(exercise, path).text])),
    tests,
    openTests,
    fitting,
    rules: { ...rules, tolerance: data.tolerance, modelWords },
    limits,
    modelFiles,
    contents: contents.all,
    starter,
    drawnFrom,
  };
}
