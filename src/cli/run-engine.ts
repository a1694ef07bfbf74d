import { type Display, driveStream } from '../dialogue/driver.js';
import { type Engine, type EngineOptions, engineDrive } from '../engines/engine.js';
import { streamLines } from '../text/decode.js';
import type { Place, Warn } from '../text/errors.js';
import { printAll, warn } from './outcome.js';

/** Where `run` reads its answers. */
export interface Source {
  /** Its name in messages. */
  readonly file: string;
  readonly isTerminal: boolean;
  chunks(): AsyncIterable<Uint8Array>;
}

export function stdinSource(): Source {
  return { file: '<stdin>', isTerminal: process.stdin.isTTY === true, chunks: () => process.stdin };
}

export function displayFor(source: Source, echo: boolean): Display {
  if (source.isTerminal) return 'terminal';
  return echo ? 'echo' : 'raw';
}

/** Picks the engine, by looking at the lines if it must, and hands them on. */
export type EngineChoice = (lines: AsyncGenerator<string[]>) => Promise<[Engine, AsyncIterable<string[]>]>;

export interface EngineFlags extends EngineOptions {
  readonly echo: boolean;
}

/** Prints an engine's output. Warnings wait for the end, so that input which is refused gets its one line alone. */
export async function runEngine(choose: EngineChoice, source: Source, flags: EngineFlags): Promise<void> {
  const { file } = source;
  const warnings: [string, Place][] = [];
  const hold: Warn = (message, place) => warnings.push([message, { ...place, file }]);
  const [engine, lines] = await choose(streamLines(source.chunks(), file, hold));
  const drive = engineDrive(engine, { ...flags, warn: hold }, displayFor(source, flags.echo), file);
  await printAll(driveStream(drive, lines));
  for (const [message, place] of warnings) warn(message, place);
}
