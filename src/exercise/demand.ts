// What a case, or a run of the model answer, asks of a pupil.
import { type Dialogue, EXITED, hasPrompts, inputOf, outputsOf, promptOf } from '../dialogue/dialogue.js';
import { type Program, scriptOf } from '../dialogue/program.js';
import { withoutOpenPrompt } from '../judge/stretch.js';
import { decodeLines, joinLines } from '../text/decode.js';
import { isBlank } from '../text/words.js';
import type { Case } from '../transcript/case.js';
import type { Exercise } from './exercise.js';
import { trimLines, trimmedDialogue } from './plain-program.js';
import { leavesLoop } from './questions.js';
import { expectationOf, flatDialogue, type Trial } from './trial.js';

export type Demand = Pick<Trial, 'expected' | 'isWhole' | 'isTrimmed' | 'mayPause' | 'asWritten'>;

/** A dialogue's end is left open, unless it is there that the model answer leaves its loop. */
function endingAs(model: Dialogue | undefined, expected: Dialogue): Demand {
  const mustEnd = expected.end.kind === 'waiting' && model !== undefined && leavesLoop(model);
  return { expected: mustEnd ? { ...expected, end: EXITED } : expected, isWhole: false, mayPause: mustEnd };
}

/** For a generated test. The spaces at the ends of the model answer's lines are an accident that no pupil can see. */
export function demandOfRun(run: Dialogue, isWhole: boolean): Demand {
  const expected = expectationOf(run, isWhole);
  return trimmedIf(true, isWhole ? { expected, isWhole } : endingAs(run, expected));
}

function joined(outputs: readonly string[]): string {
  return outputs.join('').replace(/[^\n]$/, '$&\n');
}

/** Whether an editor has added or removed spaces at the ends of a file's lines, so that they mean nothing. */
function hasOtherLineEnds(file: string, printed: string): boolean {
  const lines = printed.split('\n').slice(0, -1);
  return file.split('\n').some((line, index) => line !== lines[index] && line.trimEnd() === lines[index]?.trimEnd());
}

/** Whether a file holds what was printed, but for the spaces and final blank lines that an editor changes. */
function holds(file: string, printed: string): boolean {
  return trimLines(file).trimEnd() === trimLines(printed).trimEnd();
}

/** The ways in which a pair may give a run's output: with all of its prompts, without the open one, or with none. */
function formsOf(run: Dialogue): string[] {
  const answered = withoutOpenPrompt(run);
  const replies = run.turns.map(({ output }) => output.slice(0, output.length - promptOf(output).length));
  return [outputsOf(run), outputsOf(answered), [...replies, answered.closing]].map(joined);
}

function trimmedIf(isTrimmed: boolean, demand: Demand): Demand {
  return isTrimmed ? { ...demand, expected: trimmedDialogue(demand.expected), isTrimmed } : demand;
}

/** A pair has no turns of its own. It borrows the reference's, where those add up to its output. */
async function demandOfPair(lines: string[], output: string, exercise: Exercise, reference: Program): Promise<Demand> {
  const { engine, limits } = exercise;
  const input = engine?.prompts.length === 0 ? lines.filter((line) => !isBlank(line)) : lines;
  const asWritten = { expected: flatDialogue(input, output), isWhole: true };
  const run = reference.showsTurns ? await reference.play({ kind: 'turns', input }, limits) : undefined;
  const isAllRead = run !== undefined && input.slice(run.turns.length).every(isBlank);
  const form = isAllRead && !engine && hasPrompts(run) ? formsOf(run).find((each) => holds(output, each)) : undefined;
  if (run && form !== undefined) {
    // With prompts it is a dialogue, in which a program may go on asking, and no reply can pass for part of a prompt.
    const demand = { ...endingAs(run, expectationOf(run, false)), asWritten: flatDialogue(inputOf(run), output) };
    return trimmedIf(hasOtherLineEnds(output, form), demand);
  }
  if (run?.turns.length === input.length && joined(outputsOf(run)) === output)
    return { expected: expectationOf(run, true), isWhole: true };
  if (engine) return asWritten;
  const printed = joined([(await reference.play({ kind: 'whole', input: joinLines(input) }, limits)).closing]);
  if (!holds(output, printed)) return asWritten;
  return trimmedIf(hasOtherLineEnds(output, printed), { expected: flatDialogue(input, printed), isWhole: true });
}

export async function demandOf(subject: Case, exercise: Exercise, reference: Program): Promise<Demand> {
  const { dialogue } = subject;
  if (subject.form === 'pair') {
    const lines = decodeLines(subject.input, undefined, () => {});
    return demandOfPair(lines, dialogue.closing, exercise, reference);
  }
  if (exercise.engine) return { expected: dialogue, isWhole: false };
  const script = scriptOf(dialogue, 'turns');
  const run = reference.showsTurns ? await reference.play(script, exercise.limits) : undefined;
  const isEdited = run !== undefined && hasOtherLineEnds(joined(outputsOf(dialogue)), joined(outputsOf(run)));
  return trimmedIf(subject.form === 'pasted' || isEdited, endingAs(run, dialogue));
}
