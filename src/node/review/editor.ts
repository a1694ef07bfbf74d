// Saves and undoes the teacher's decisions on the pages. A change made on an out-of-date page is refused.
import { z } from 'zod';
import { type Answer, isAccepted, isAnswerTo, phraseKey } from '../../core/judge/answers.js';
import { splitByWork, workSeen } from '../../core/marking/decisions/outdated.js';
import { aboutTask, type PupilDecision } from '../../core/marking/decisions/read-decisions.js';
import { summaryOf } from '../../core/marking/open-criteria.js';
import { markedCriteria } from '../../core/report/marks/scores.js';
import { InputError } from '../../core/text/errors.js';
import { quote } from '../../core/text/words.js';
import { answerKey, saveAnswers, saveEntry, saveInput } from '../marking/edit-decisions.js';
import { digest } from '../out-folder/manifest.js';
import { decisionsFile } from '../out-folder/marking-run.js';
import { itemsOf, type PupilItem, type QuestionItem, type ReviewItem } from './items.js';
import { type ReviewState, readState } from './state.js';

const CHANGE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('answer'), answer: z.enum(['yes', 'no', 'none']) }),
  z.object({
    kind: z.literal('marks'),
    criteria: z.record(z.string(), z.number()),
    comment: z.string(),
  }),
  z.object({ kind: z.enum(['keep', 'discard']) }),
]);

export const SAVE = z.object({
  item: z.string(),
  /** The item's version when the page was loaded. */
  seen: z.string(),
  /** Names one loading of a page, whose saves are numbered in order. */
  view: z.string(),
  sequence: z.number(),
  /** What she is changing. A run of changes to one field is undone together. */
  field: z.string(),
  change: CHANGE,
});

type Save = z.infer<typeof SAVE>;

/** What she was looking at is no longer what is saved. */
export class ConflictError extends InputError {}

interface SavedEdit {
  readonly save: Save;
  /** The item before the change, and its version after it. */
  readonly before: ReviewItem;
  readonly after: string;
}

/** Changes whenever the decision about an item does, or the work that it is about. */
export function versionOf(item: ReviewItem): string {
  if (item.kind === 'question') return digest(item.answers.map(answerKey).sort().join());
  if (item.kind === 'input') return digest(item.answer ?? '');
  const { criteria = {}, comment, work } = item.entry;
  return digest(JSON.stringify([Object.entries(criteria).sort(), comment, work, item.checksum]));
}

/**
 * The answers about a phrase, with `means: null` replaced by a no to each question that it settled, so that one of them
 * can be changed alone.
 */
function spelledOut({ question: { printed, task }, answers }: QuestionItem, { run }: ReviewState): readonly Answer[] {
  const single = answers.filter(({ means }) => means !== null);
  if (single.length === answers.length) return answers;
  const settled = aboutTask(task, run.asked)
    .filter((each) => each.kind === 'words' && phraseKey(each.printed) === phraseKey(printed))
    .filter(({ expected }) => isAccepted({ printed, means: expected }, single) === undefined);
  return [...single, ...settled.map(({ expected }) => ({ printed, not: expected }))];
}

function answered(item: QuestionItem, answer: 'yes' | 'no' | 'none', state: ReviewState): readonly Answer[] {
  if (answer === (item.answer ?? 'none')) return item.answers;
  const { printed, expected } = item.question;
  const others = spelledOut(item, state).filter((each) => !isAnswerTo({ printed, means: expected }, each));
  if (answer === 'none') return others;
  return [...others, answer === 'yes' ? { printed, means: expected } : { printed, not: expected }];
}

function entryFor(
  item: PupilItem,
  criteria: Record<string, number>,
  comment: string,
  { result }: ReviewState,
): PupilDecision {
  for (const [id, given] of Object.entries(criteria)) {
    const most = item.submission.criteria.some((each) => each.id === id) ? summaryOf(result, id)?.points : undefined;
    if (most === undefined) throw new InputError(`${quote(id)} does not apply to this pupil.`);
    if (given < 0 || given > most) throw new InputError(`Give ${quote(id)} from 0 to ${most} points.`);
  }
  const hasComment = comment.trim() !== '';
  if (!hasComment && Object.keys(criteria).length === 0) return {};
  const { id } = item.submission;
  return {
    ...(id !== undefined && { id }),
    criteria,
    ...(hasComment && { comment }),
    ...workSeen(item.submission, item.checksum),
  };
}

function changed(item: ReviewItem, change: Save['change'], state: ReviewState): ReviewItem {
  if (item.kind === 'question' && change.kind === 'answer')
    return { ...item, answers: answered(item, change.answer, state) };
  if (item.kind === 'input' && change.kind === 'answer')
    return { ...item, answer: change.answer === 'none' ? undefined : change.answer };
  if (item.kind !== 'pupil' || change.kind === 'answer') throw new InputError('This change does not fit this page.');
  if (change.kind === 'marks') return { ...item, entry: entryFor(item, change.criteria, change.comment, state) };
  // The new work may be in a language to which fewer criteria apply.
  const { criteria = {}, comment = '' } =
    change.kind === 'keep' ? item.entry : splitByWork(item.entry, item.submission, item.checksum).current;
  const marked = markedCriteria(state.result, item.submission);
  const kept = Object.entries(criteria).filter(([id]) => marked.some((each) => each.id === id));
  return { ...item, entry: entryFor(item, Object.fromEntries(kept), comment, state) };
}

function write({ folder, run }: ReviewState, item: ReviewItem): void {
  const file = decisionsFile(folder, run.request);
  if (item.kind === 'question') saveAnswers(file, item.question.printed, item.answers, item.question.task);
  else if (item.kind === 'input')
    saveInput(file, item.question.typed, item.answer && item.answer === 'yes', item.question.task);
  else saveEntry(file, item.entryName, item.entry);
}

function find(state: ReviewState, id: string): ReviewItem {
  const item = itemsOf(state).find((each) => each.id === id);
  if (item === undefined) throw new ConflictError('This is no longer among the marks.');
  return item;
}

/** Each method reads and writes the file without yielding, so two requests can't come between each other. */
export class Editor {
  private readonly steps: SavedEdit[] = [];
  private readonly lastOfView = new Map<string, SavedEdit>();

  constructor(private readonly folder: string) {}

  save(save: Save): void {
    const state = readState(this.folder);
    const item = find(state, save.item);
    // A page does not wait for one save before it sends the next, so its own last change counts as seen.
    const own = this.lastOfView.get(save.view);
    if (own && save.sequence < own.save.sequence) return;
    if (versionOf(item) !== (own?.after ?? save.seen))
      throw new ConflictError('This was changed in another tab, in the file or by a new run. Reload to see how.');
    const wanted = changed(item, save.change, state);
    if (versionOf(wanted) !== versionOf(item)) write(state, wanted);
    const isSameRun = own !== undefined && own === this.steps.at(-1) && own.save.field === save.field;
    if (isSameRun) this.steps.pop();
    const after = versionOf(find(readState(this.folder), save.item));
    const step = { save, before: isSameRun ? own.before : item, after };
    this.lastOfView.set(save.view, step);
    if (versionOf(step.before) !== after) this.steps.push(step);
  }

  /** Takes back the last change made on any page, and gives the id of its item. */
  undo(): string {
    const step = this.steps.pop();
    if (step === undefined) throw new InputError('There is nothing to undo.');
    const state = readState(this.folder);
    if (versionOf(find(state, step.before.id)) !== step.after)
      throw new InputError('The last change was not undone, because the file or the work has changed since.');
    write(state, step.before);
    return step.before.id;
  }
}
