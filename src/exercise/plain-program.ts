import { stripVTControlCharacters } from 'node:util';
import type { Program } from '../dialogue/program.js';

export function hasEscapes(text: string): boolean {
  return text.includes('\x1b');
}

/** A program without its codes for colour and for clearing the screen, which a worksheet's transcript doesn't show either. */
export function plainProgram(program: Program): Program {
  const plain = (text: string): string => (hasEscapes(text) ? stripVTControlCharacters(text) : text);
  return {
    showsTurns: program.showsTurns,
    async play(script, limits) {
      const run = await program.play(script, limits);
      return {
        ...run,
        turns: run.turns.map(({ output, input }) => ({ output: plain(output), input })),
        closing: plain(run.closing),
      };
    },
  };
}
