import { prepareProgram } from '../../backends/prepare.js';
import { type Program, type Script, scriptOf } from '../../dialogue/program.js';
import { using } from '../../exercise/reference.js';
import { isCalls, surroundingsOf } from '../../judge/test-case.js';
import type { SubmittedFile } from '../../languages/submitted-file.js';
import type { TaskScheme } from './task-schemes.js';

/**
 * Whether a program asks for a line that its task has no use for, which may be the start of another task. That is any
 * line after the model answer has ended, or any at all where the task is only a function.
 */
export async function asksForMore({ exercise, scheme }: TaskScheme, files: readonly SubmittedFile[]): Promise<boolean> {
  const { host, options, suite, cases } = scheme;
  if (suite.story) return false;
  const example = cases.find((testCase) => !isCalls(testCase));
  const script: Script = example
    ? { ...scriptOf(example.expected, 'turns'), surroundings: surroundingsOf(example) }
    : { kind: 'turns', input: [] };
  const waits = async (program: Program): Promise<boolean> =>
    (await program.play(script, suite.limits)).end.kind === 'waiting';
  const own = await prepareProgram(host, files, { ...options, fitting: example && suite.fitting });
  if (own.kind !== 'ready' || !(await waits(own.program).finally(own.dispose))) return false;
  return example === undefined || !(await using(exercise.model.open(options), waits));
}
