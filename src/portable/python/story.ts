// A Python story, played by `explorer.py` on either back end.

import { dirname, join } from 'pathe';
import {
  type BuildFailure,
  notJudged,
  type PrepareOptions,
  type ReadyProgram,
  type ReadyStory,
} from '../../core/backends/backend.js';
import { DEFAULT_LIMITS, type Program } from '../../core/dialogue/program.js';
import type { StoryFrame, StoryStep, StoryStop, Values } from '../../core/dialogue/story.js';
import {
  type StoryStatement,
  type StoryStructure,
  spellingOf,
  statementsIn,
} from '../../core/dialogue/story-structure.js';
import type { Found } from '../../core/languages/entry.js';
import { stallSeconds } from '../running-clock.js';

/** A running `explorer.py` that has been sent its settings. */
export interface ExplorerConnection {
  send(message: object): void;
  /** Rejects if the explorer has stopped, or says nothing for this long. */
  receive<Message>(patienceSeconds: number): Promise<Message>;
  close(): Promise<void>;
}

interface Request {
  readonly bookmark?: number;
  readonly seed?: number;
  readonly answer: string;
  readonly forced: readonly number[];
}

/** A step as `player.py` sends it. */
interface StepReport extends Omit<StoryStep, 'stop' | 'counts'> {
  readonly stop:
    | Exclude<StoryStop, { kind: 'asks' }>
    | {
        readonly kind: 'asks';
        readonly bookmark: number;
        readonly frames: readonly StoryFrame[];
        readonly shared: Values;
      };
  readonly counts: readonly (readonly [number, number])[];
}

/** The most requests in one message, so that the explorer answers before it is taken for dead. */
const BATCH = 64;

class Explorer {
  private batch: { readonly requests: Request[]; readonly reports: Promise<StepReport[]> } | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly connection: ExplorerConnection) {}

  receive<Message>(): Promise<Message> {
    return this.connection.receive<Message>(stallSeconds(DEFAULT_LIMITS)).catch((error: Error) => {
      throw new Error(`the story could not be explored: ${error.message}`);
    });
  }

  /** Requests that are made while the explorer is busy, or in the same tick, are sent in one message. */
  async request(request: Request): Promise<StepReport> {
    if (this.batch === undefined || this.batch.requests.length >= BATCH) {
      const requests: Request[] = [];
      const reports = this.last.then(() => {
        if (this.batch?.requests === requests) this.batch = undefined;
        this.connection.send(requests);
        return this.receive<StepReport[]>();
      });
      [this.batch, this.last] = [{ requests, reports }, reports];
    }
    const index = this.batch.requests.push(request) - 1;
    return (await this.batch.reports)[index] as StepReport;
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}

/**
 * The explorer knows a file by its path from the entry's folder, and a local variable by its bare name. This corrects the
 * structure's paths, and returns a function that corrects a frame's names.
 */
function namer(structure: StoryStructure, found: Found): (frame: StoryFrame) => StoryFrame {
  const folder = dirname(found.entry.name);
  const locals = new Map<number, readonly string[]>();
  for (const { id, body } of structure.routines) {
    const statements = statementsIn(body);
    const names = [...statements.flatMap(({ reads }) => reads), ...structure.pinned];
    const own = [...new Set(names)].filter((name) => name.startsWith(`${id}:`));
    for (const statement of statements) {
      locals.set(statement.id, own);
      const file = found.sources.find(({ name }) => name === join(folder, statement.file))?.path;
      Object.assign(statement, { file: file ?? statement.file } satisfies Partial<StoryStatement>);
    }
  }
  return ({ values, ...frame }) => {
    const names = (locals.get(frame.statement) ?? []).filter((name) => Object.hasOwn(values, spellingOf(name)));
    return { ...frame, values: Object.fromEntries(names.map((name) => [name, values[spellingOf(name)] as string])) };
  };
}

/** Uses the explorer and, to replay what it finds, starts the unchanged story. `prepare` builds that with a seed. */
export async function pythonStory(
  found: Found,
  connection: ExplorerConnection,
  options: PrepareOptions,
  prepare: (seed: number) => Promise<ReadyProgram | BuildFailure>,
): Promise<ReadyStory | BuildFailure> {
  const explorer = new Explorer(connection);
  const receiving = explorer.receive<StoryStructure>().catch(notJudged);
  // A connection has one reader at a time, and closing it reads too.
  const giveUp = (): Promise<void> => receiving.then(() => explorer.close());
  const first = await prepare(options.seed).catch((error: unknown) => giveUp().then(() => Promise.reject(error)));
  if (first.kind !== 'ready') return giveUp().then(() => first);
  let other: ((ReadyProgram | BuildFailure) & { readonly seed: number }) | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([explorer.close(), first.dispose(), other?.kind === 'ready' && other.dispose()]);
  };
  const structure = await receiving;
  if ('reason' in structure) return close().then(() => structure);
  const named = namer(structure, found);

  const play = async (request: Request): Promise<StoryStep> => {
    const { stop, counts, ...step } = await explorer.request(request);
    if (stop.kind !== 'asks') return { ...step, counts: new Map(counts), stop };
    const { bookmark } = stop;
    const resume = (answer: string, forced: readonly number[]): Promise<StoryStep> =>
      play({ bookmark, answer, forced });
    return { ...step, counts: new Map(counts), stop: { ...stop, frames: stop.frames.map(named), resume } };
  };
  const unchanged = async (seed: number): Promise<Program> => {
    if (seed === options.seed) return first.program;
    if (other?.seed !== seed) {
      if (other?.kind === 'ready') await other.dispose();
      other = { ...(await prepare(seed)), seed };
    }
    if (other.kind === 'ready') return other.program;
    throw new Error('reason' in other ? other.reason : other.errors);
  };
  return {
    kind: 'open',
    story: { structure, start: (seed, forced) => play({ seed, answer: '', forced }), unchanged, close },
  };
}
