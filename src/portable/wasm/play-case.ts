// Plays one script through `runner.py`.

import * as z from 'zod';
import { readChanceLog } from '../../core/dialogue/chance.js';
import type { End } from '../../core/dialogue/dialogue.js';
import type { Limits, Run, Script } from '../../core/dialogue/program.js';
import { answerOf, filesOf, type ReportedFiles, requestOf, withTrace } from '../python/case-messages.js';
import { MESSAGE_KEY, messageIn } from '../python/message-key.js';
import { MIB, Recording } from '../recording.js';
import { stallSeconds } from '../running-clock.js';
import type { Interpreter, JobEvent } from './interpreter.js';
import type { Setup } from './setup.js';

/** Python takes up to this many times as long in WebAssembly, so its time is divided by this before it counts. */
const SLOWDOWN = 3;
/** Not counted either: compiling modules of the standard library, and WebAssembly that runs for the first time. */
const FREE_SECONDS = 1;

const CHANGED_FILE = z.object({ path: z.string(), bytes: z.optional(z.base64()), isTooLarge: z.optional(z.boolean()) });
/**
 * `typed` says that the next line of a `turns` script was read, and `asks` that a `live` one is wanted. The shape is
 * checked, since the program can reach the objects that send these.
 */
const MESSAGE = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['typed', 'asks', 'waiting']) }),
  z.object({ kind: z.literal('chance'), line: z.string() }),
  z.object({ kind: z.literal('probed'), packed: z.string() }),
  z.object({ kind: z.literal('trace'), json: z.string() }),
  z.object({ kind: z.literal('not-compiled'), errors: z.string() }),
  z.object({ kind: z.literal('files'), changed: z.nullable(z.array(CHANGED_FILE)) }),
]);

/** Each program's code with the tracer's probes in it. Its first traced run makes that, and the others are given it. */
const probedCode = new WeakMap<Setup, string>();

function endOf({ ending, errors }: Extract<JobEvent, { kind: 'ended' }>, isWaiting: boolean): End {
  if (ending.kind !== 'exited' && ending.kind !== 'killed') return ending;
  return isWaiting ? { kind: 'waiting' } : { ...ending, errors };
}

/** The interpreter must have the program loaded. If this throws, the job may still be running. */
export async function playCase(interpreter: Interpreter, setup: Setup, script: Script, limits: Limits): Promise<Run> {
  const lines = script.kind === 'turns' ? script.input : [];
  const isProbed = script.tracing !== undefined && script.tracing.mutant === undefined;
  interpreter.start({
    task: 'play',
    key: MESSAGE_KEY,
    files: setup.files,
    message: { ...requestOf(script), probed: isProbed ? probedCode.get(setup) : undefined },
    maxSeconds: FREE_SECONDS + SLOWDOWN * limits.seconds,
    // JSON has no infinity.
    maxMemoryBytes: Math.min(limits.memoryMib * MIB, Number.MAX_VALUE),
    maxOutputBytes: Math.floor(limits.outputMib * MIB),
  });

  const recording = new Recording(limits, script.kind === 'whole');
  const unread = lines.values();
  const chanceLog: string[] = [];
  let isWaiting = false;
  let trace = '';
  let refusal: End | undefined;
  let changed: ReportedFiles = null;
  const take = async (message: z.infer<typeof MESSAGE>): Promise<void> => {
    if (message.kind === 'waiting') isWaiting = true;
    if (message.kind === 'chance') chanceLog.push(`${message.line}\n`);
    if (message.kind === 'probed' && isProbed) probedCode.set(setup, message.packed);
    if (message.kind === 'trace') trace = message.json;
    if (message.kind === 'not-compiled' && script.tracing) refusal = message;
    if (message.kind === 'files') changed = message.changed;
    if (message.kind === 'typed') recording.type(unread.next().value ?? '');
    if (message.kind !== 'asks') return;
    const line = script.kind === 'live' ? await script.answer(recording.output) : undefined;
    if (line !== undefined) recording.type(line);
    interpreter.send(answerOf(line));
  };
  for (;;) {
    const event = await interpreter.next(stallSeconds(limits));
    if (event.kind === 'printed') recording.print(event.bytes);
    const message = event.kind === 'message' ? MESSAGE.safeParse(messageIn(event.line)).data : undefined;
    if (message !== undefined) await take(message);
    if (event.kind !== 'ended') continue;
    const seconds = Math.max(0, event.seconds - FREE_SECONDS) / SLOWDOWN;
    const chanceUse = readChanceLog(chanceLog.join(''));
    const run = {
      ...recording.finish(refusal ?? endOf(event, isWaiting)),
      seconds,
      ...filesOf(changed),
      ...(chanceUse && { chanceUse }),
    };
    return withTrace(run, script, trace);
  }
}
