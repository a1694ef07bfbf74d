import { asksForCall } from '../calls/session.js';
import { questionOf } from '../judge/prompts.js';
import type { StoredCase, TestCase } from '../judge/test-case.js';
import { InputError } from '../text/errors.js';
import { suggestion } from '../text/near-miss.js';
import { alternatives, quote } from '../text/words.js';
import { caseTitles } from './case-titles.js';
import type { Exercise } from './exercise.js';
import type { Generated } from './model/model.js';
import type { CriterionEntry } from './schema.js';

const WORDING = 'wording';
const EXTENSION = /\.(transcript|calls|txt|in|out|ans)$/i;
const GENERATED = 'generated';

export interface Criterion extends CriterionEntry {
  readonly id: string;
  readonly title: string;
  readonly kind: 'behaviour' | 'wording' | 'source' | 'teacher';
  readonly points: number;
}

/** Whether running the program decides it. */
export function isRun({ kind }: Criterion): boolean {
  return kind === 'behaviour' || kind === 'wording';
}

/** Wording with no points is a remark: the pupil reads it, and it changes no score and no verdict. */
export function isRemark(criterion: Pick<Criterion, 'kind' | 'points'> | undefined): boolean {
  return criterion?.kind === 'wording' && criterion.points === 0;
}

interface Rubric {
  readonly criteria: readonly Criterion[];
  /** The criteria that each case counts for, by its name. A built-in's case may have none: its turns say. */
  readonly casesFor: ReadonlyMap<string, readonly string[]>;
  /** The criteria that the generated tests count for. */
  readonly generatedFor: readonly string[];
  readonly hidden: ReadonlySet<string>;
}

/** The cases that a list of patterns names. One that names none is a slip that could expose or lose a case. */
function namesMatching(
  patterns: readonly (string | number)[],
  names: readonly string[],
  exercise: Exercise,
  path: string[],
): string[] {
  return patterns.map(String).flatMap((pattern, index) => {
    const parts = pattern.replace(EXTENSION, '').split(/\*+/);
    const expression = new RegExp(`^${parts.map((part) => part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&')).join('.*')}$`);
    const found = names.filter((name) => expression.test(name.replace(EXTENSION, '')));
    if (found.length > 0) return found;
    const advice = suggestion(pattern, names, 'use the name of a file in cases/, without its extension');
    throw new InputError(`no case is called ${quote(pattern)}; ${advice}`, exercise.placeOf(...path, index));
  });
}

/** Under `text`, a reply that differs fails its case unless a slip is forgiven, so only prompts are left for wording. */
function wordingTitle({ data, rules }: Exercise): string {
  const hasReplies = data.compare === 'meaning' || rules.slips.length > 0;
  return `${hasReplies ? 'Prompts and replies' : 'Prompts'} are worded as in the exercise`;
}

/**
 * What wording is worth. Unless it is among the criteria, that is a point under `text`, and only where there is wording
 * to get wrong: a prompt, a listed reply, or a slip that is forgiven in replies.
 */
export function wordingPoints({ data, rules }: Exercise, cases: readonly TestCase[]): number {
  const written = data.criteria?.[WORDING];
  if (written) return written.points ?? 1;
  const asks = ({ expected }: TestCase): boolean =>
    expected.turns.some(({ output }) => !asksForCall(output) && questionOf(output) !== '');
  const hasWording = [rules.prompts, rules.replies, rules.slips].some((list) => list.length > 0) || cases.some(asks);
  return data.compare === 'text' && hasWording ? 1 : 0;
}

function kindOf(id: string, entry: CriterionEntry, builtIn: readonly string[], exercise: Exercise): Criterion['kind'] {
  const refuse = (problem: string): InputError => new InputError(problem, exercise.placeOf('criteria', id));
  const isTested = entry.cases !== undefined || entry.generated === true;
  const ways = [isTested, entry.source !== undefined, entry.teacher === true, id === WORDING, builtIn.includes(id)];
  if (ways.filter(Boolean).length > 1) throw refuse(`${quote(id)} is marked in two ways; make it two criteria`);
  if (entry.teacher || entry.source?.names) return 'teacher';
  if (entry.source) return 'source';
  if (id === WORDING) return 'wording';
  if (ways.includes(true)) return 'behaviour';
  const advice = `give it ${alternatives(['cases', 'generated', 'source', 'teacher'])}`;
  throw refuse(`nothing says how to mark ${quote(id)}; ${suggestion(id, [...builtIn, WORDING], advice)}`);
}

export function hiddenOf(exercise: Exercise, caseNames: readonly string[]): Set<string> {
  return new Set(namesMatching(exercise.data.hidden ?? [], caseNames, exercise, ['hidden']));
}

/** The criteria as written, and one for each thing that they leave out. `builtIn` are the ids that need no cases. */
export function rubricOf(
  exercise: Exercise,
  stored: readonly StoredCase[],
  builtIn: readonly string[],
  generated: Generated = { cases: [], drawnFrom: [] },
): Rubric {
  const { criteria: written = {}, story } = exercise.data;
  const caseNames = stored.map(({ source }) => source.name);
  const criteria = Object.entries(written).map(([id, entry]): Criterion => {
    const title = entry.title ?? (id === WORDING ? wordingTitle(exercise) : id);
    return { ...entry, id, title, points: entry.points ?? 1, kind: kindOf(id, entry, builtIn, exercise) };
  });
  const added: Criterion[] = [];
  const add = (wanted: string, title: string, entry: CriterionEntry = {}): string => {
    let id = wanted;
    while (id === WORDING || [...criteria, ...added].some((each) => each.id === id)) id += '_case';
    added.push({ ...entry, id, title, kind: 'behaviour', points: 1 });
    return id;
  };

  const claims = criteria.map(({ id, cases = [] }) => ({
    id,
    names: namesMatching(cases, caseNames, exercise, ['criteria', id, 'cases']),
  }));
  const hidden = hiddenOf(exercise, caseNames);
  const titleOf = caseTitles(hidden);
  const casesFor = new Map(
    stored.map((testCase) => {
      const { name } = testCase.source;
      const ids = claims.filter(({ names }) => names.includes(name)).map(({ id }) => id);
      return [name, ids.length > 0 || builtIn.length > 0 ? ids : [add(name, titleOf(testCase))]];
    }),
  );
  const generatedFor = criteria.filter(({ generated }) => generated).map(({ id }) => id);
  // A built-in's generated tests count for the criteria of their turns.
  const hasGenerated = generated.cases.length > 0 && (builtIn.length === 0 || Boolean(exercise.data.generate));
  if (generatedFor[0] !== undefined && !hasGenerated) {
    const advice = generated.drawnFrom[0]?.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '');
    const problem = `there are no generated tests; ${advice ?? 'add "generate:"'}`;
    throw new InputError(problem, exercise.placeOf('criteria', generatedFor[0]));
  }
  if (hasGenerated && generatedFor.length === 0) generatedFor.push(add(GENERATED, 'Other inputs', { generated: true }));
  for (const id of builtIn) if (!story && !(id in written)) add(id, id);
  // Under `tokens` nothing is a matter of wording.
  if (!story && !(WORDING in written) && exercise.data.compare !== 'tokens') {
    const points = wordingPoints(exercise, [...stored, ...generated.cases]);
    criteria.push({ id: WORDING, title: wordingTitle(exercise), kind: 'wording', points });
  }
  return { criteria: [...added, ...criteria], casesFor, generatedFor, hidden };
}
