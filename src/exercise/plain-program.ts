// What a worksheet's transcript can't show, and so can't ask for.
import { stripVTControlCharacters } from 'node:util';
import { type Dialogue, promptOf } from '../dialogue/dialogue.js';
import type { Program, Script } from '../dialogue/program.js';
import { isBlank } from '../text/words.js';

export function hasEscapes(text: string): boolean {
  return text.includes('\x1b');
}

function withOutputs<Run extends Dialogue>(run: Run, change: (output: string) => string): Run {
  return {
    ...run,
    turns: run.turns.map(({ output, input }) => ({ output: change(output), input })),
    closing: change(run.closing),
  };
}

function changed(program: Program, change: (output: string, script: Script) => string): Program {
  return {
    showsTurns: program.showsTurns,
    play: async (script, limits) => withOutputs(await program.play(script, limits), (output) => change(output, script)),
  };
}

/** A program without its codes for colour and for clearing the screen. */
export function plainProgram(program: Program): Program {
  return changed(program, (text) => (hasEscapes(text) ? stripVTControlCharacters(text) : text));
}

/** The last line is left as it is, since it may be a prompt. So is any line that ends in one of `prompts`. */
export function trimLines(output: string, prompts: readonly string[] = []): string {
  const isKept = (line: string, index: number, lines: readonly string[]): boolean =>
    index === lines.length - 1 || prompts.some((prompt) => line.endsWith(prompt));
  return output
    .split('\n')
    .map((line, index, lines) => (isKept(line, index, lines) ? line : line.trimEnd()))
    .join('\n');
}

/** A dialogue without the spaces at the ends of its lines. */
export function trimmedDialogue(dialogue: Dialogue): Dialogue {
  return withOutputs(dialogue, trimLines);
}

/** A program without the spaces at the ends of its lines. In a whole output, a prompt's own space can end a line. */
export function trimmedProgram(program: Program, { turns }: Dialogue): Program {
  const prompts = [...new Set(turns.map(({ output }) => promptOf(output)))].filter((prompt) => !isBlank(prompt));
  return changed(program, (output, { kind }) => trimLines(output, kind === 'whole' ? prompts : []));
}
