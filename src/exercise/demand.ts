// What a case, or a run of the model answer, asks of a pupil.
import { type Dialogue, inputOf, outputsOf, promptOf } from '../dialogue/dialogue.js';
import type { Program } from '../dialogue/program.js';
import { withoutOpenPrompt } from '../judge/stretch.js';
import { decodeLines } from '../text/decode.js';
import { isBlank } from '../text/words.js';
import type { Case } from '../transcript/case.js';
import type { Exercise } from './exercise.js';
import { trimmedDialogue } from './plain-program.js';
import { hasPrompts, leavesLoop } from './questions.js';
import { EXITED, expectationOf, flatDialogue, type Trial } from './trial.js';

export type Demand = Pick<Trial, 'expected' | 'isWhole' | 'isTrimmed' | 'mayPause' | 'asWritten'>;

/** A dialogue's end is left open, unless it is there that the model answer leaves its loop. */
function endingAs(model: Dialogue | undefined, expected: Dialogue): Demand {
  const mustEnd = expected.end.kind === 'waiting' && model !== undefined && leavesLoop(model);
  return { expected: mustEnd ? { ...expected, end: EXITED } : expected, isWhole: false, mayPause: mustEnd };
}

/** For a generated test. The spaces at the ends of the model answer's lines are an accident that no pupil can see. */
export function demandOfRun(run: Dialogue, isWhole: boolean): Demand {
  const expected = trimmedDialogue(expectationOf(run, isWhole));
  return { ...(isWhole ? { expected, isWhole } : endingAs(run, expected)), isTrimmed: true };
}

function joined(outputs: readonly string[]): string {
  return outputs.join('').replace(/[^\n]$/, '$&\n');
}

/** Whether a pair's output is a run's, with or without its prompts. */
function isOutputOf(run: Dialogue, output: string): boolean {
  const answered = withoutOpenPrompt(run);
  const replies = run.turns.map(({ output }) => output.slice(0, output.length - promptOf(output).length));
  const forms = [outputsOf(run), outputsOf(answered), [...replies, answered.closing]].map(joined);
  // An editor adds or drops blank lines at the end of a file.
  return forms.some((form) => form.trimEnd() === output.trimEnd());
}

/** A pair has no turns of its own. It borrows the reference's, where those add up to its output. */
async function demandOfPair(lines: string[], output: string, exercise: Exercise, reference: Program): Promise<Demand> {
  const { engine, limits } = exercise;
  const input = engine?.prompts.length === 0 ? lines.filter((line) => !isBlank(line)) : lines;
  const asWritten = flatDialogue(input, output);
  const run = reference.showsTurns ? await reference.play({ kind: 'turns', input }, limits) : undefined;
  if (run === undefined || !input.slice(run.turns.length).every(isBlank)) return { expected: asWritten, isWhole: true };
  // With prompts it is a dialogue, in which a program may go on asking, and no reply can pass for part of a prompt.
  if (!engine && hasPrompts(run) && isOutputOf(run, output))
    return { ...endingAs(run, expectationOf(run, false)), asWritten: flatDialogue(inputOf(run), output) };
  const isTheSame = run.turns.length === input.length && joined(outputsOf(run)) === output;
  return { expected: isTheSame ? expectationOf(run, true) : asWritten, isWhole: true };
}

export async function demandOf(subject: Case, exercise: Exercise, reference: Program): Promise<Demand> {
  const { dialogue } = subject;
  if (subject.form === 'pair') {
    const lines = decodeLines(subject.input, undefined, () => {});
    return demandOfPair(lines, dialogue.closing, exercise, reference);
  }
  if (exercise.engine) return { expected: dialogue, isWhole: false };
  const script = { kind: 'turns', input: inputOf(dialogue) } as const;
  const run = reference.showsTurns ? await reference.play(script, exercise.limits) : undefined;
  const isTrimmed = subject.form === 'pasted';
  return { ...endingAs(run, isTrimmed ? trimmedDialogue(dialogue) : dialogue), isTrimmed };
}
