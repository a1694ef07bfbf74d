import { machineProgram } from '../dialogue/machine-program.js';
import type { Program } from '../dialogue/program.js';
import { DEFAULT_SEED } from '../dialogue/random.js';
import { compilePseudocode } from './compile.js';
import { DEFAULT_MAX_STEPS } from './limits.js';
import { PseudocodeMachine, seededRandom } from './machine.js';
import { renderErrors } from './render-errors.js';

/** More than any machine does, so that a long time limit is never cut short by the step limit. */
const STEPS_A_SECOND = 200_000_000;

/** Pseudocode as a program that can be judged. Every run has the same random numbers. */
export function pseudocodeProgram(
  text: string,
  file: string,
  { seed }: { readonly seed?: number | undefined } = {},
): Program {
  const compiled = compilePseudocode(text, file);
  if (compiled.kind === 'errors') {
    const errors = renderErrors(compiled.errors, text, file);
    return { showsTurns: true, play: async () => ({ turns: [], closing: '', end: { kind: 'not-compiled', errors } }) };
  }
  return machineProgram(({ seconds }) => {
    const maxSteps = Math.max(DEFAULT_MAX_STEPS, Math.ceil(seconds * STEPS_A_SECOND));
    return new PseudocodeMachine(compiled, { random: seededRandom(seed ?? DEFAULT_SEED), maxSteps });
  });
}
