// Finds the program in a submission, and hands it to a back end.

import { type Found, findProgram } from '../languages/entry.js';
import type { Language } from '../languages/language.js';
import { languageNames } from '../languages/languages.js';
import type { SubmittedFile } from '../languages/submitted-file.js';
import { InputError } from '../text/errors.js';
import { isBlank } from '../text/words.js';
import {
  type Backend,
  BackendError,
  type BuildFailure,
  notJudged,
  type PrepareOptions,
  type ReadyProgram,
  type ReadyStory,
  type Runtime,
  SandboxError,
} from './backend.js';
import { withExitAsReply } from './exit-message.js';
import { builtFor, whyUnfit } from './fitting/fitted.js';
import type { Host } from './host.js';
import { newerThan, quietlyInWasm, recompiled, withSecondOpinion } from './newer-python/second-opinion.js';
import { stoppable, throwIfStopped } from './stop-signal.js';
import { withKnownChance } from './unscripted.js';

const LISTED_FILES = 5;

type WithRuntime = { readonly runtime?: Runtime };

export type Prepared = {
  /** The language's id. */
  readonly language: string | undefined;
  readonly entry: string | undefined;
  /** The files that make up the program, the entry first, as they were handed in. */
  readonly sources: readonly SubmittedFile[];
  /** For the teacher. */
  readonly notes: readonly string[];
} & WithRuntime &
  (ReadyProgram | BuildFailure | { readonly kind: 'no-program'; readonly reason: string });

async function runtimeOf(backend: Backend, language: Language, options: PrepareOptions): Promise<Runtime> {
  const python = language.id === 'python' ? await backend.versionOf?.(language, options) : undefined;
  return { ...(backend.id && { backend: backend.id }), ...(python && { python }) };
}

/**
 * Builds a program with the first back end that is allowed and works here. An empty or unreadable one fails at once.
 */
async function withBackend<Ready extends ReadyProgram | ReadyStory>(
  host: Host,
  backends: readonly Backend[],
  { language, entry, sources }: Found,
  options: PrepareOptions,
  build: (backend: Backend, options: PrepareOptions) => Promise<Ready | BuildFailure>,
): Promise<(Ready | BuildFailure) & WithRuntime> {
  // Pseudocode runs in this thread, and would give the caller's timer no turn to send the signal.
  if (options.signal) await host.wait(0);
  throwIfStopped(options.signal);
  const problem = sources.find((source) => source.problem !== undefined)?.problem;
  if (problem !== undefined) return { kind: 'not-compiled', errors: `${problem}\n` };
  if (isBlank(entry.text)) return { kind: 'not-compiled', errors: `${entry.path}: the file is empty\n` };
  const { backend: choice = 'auto' } = options;
  const allowed = backends.filter(({ id }) => choice === 'auto' || id === undefined || id === choice);
  let reason: string | undefined =
    `${language.name} doesn't run in WebAssembly, which is for Python; mark it on Linux with --backend native`;
  for (const backend of allowed) {
    try {
      reason = await backend.whyUnavailable(language, options);
      if (reason !== undefined) continue;
      const built = await build(backend, options).catch(failureOf);
      const mayPassOn = built.kind === 'not-judged' && backend !== allowed.at(-1);
      reason = mayPassOn ? await backend.whyBroken?.(language, options) : undefined;
      if (reason !== undefined) continue;
      const runtime = await runtimeOf(backend, language, options);
      const wasm = newerThan(runtime, host);
      if (built.kind !== 'not-compiled' || wasm === undefined) return { ...built, runtime };
      return await recompiled<Ready>(
        wasm,
        { ...built, runtime },
        () => build(wasm, quietlyInWasm(options)).catch(failureOf),
        discard,
        options,
      );
    } catch (error) {
      if (!(error instanceof SandboxError) || choice === 'native') throw error;
      reason = error.message;
    }
  }
  return notJudged(reason);
}

function discard(ready: ReadyProgram | ReadyStory): Promise<void> {
  return ready.kind === 'ready' ? ready.dispose() : ready.story.close();
}

/**
 * Adds what every back end needs to a built program: a retry on a newer Python, exit messages, and its use of chance.
 */
function completed(
  host: Host,
  built: ReadyProgram & WithRuntime,
  found: Found,
  options: PrepareOptions,
): ReadyProgram & WithRuntime {
  const { runtime = {} } = built;
  const wasm = newerThan(runtime, host);
  const ready = wasm ? withSecondOpinion(wasm, { ...built, runtime }, found, options) : built;
  return { ...ready, program: stoppable(withKnownChance(host, withExitAsReply(ready.program), found), options.signal) };
}

function failureOf(error: unknown): BuildFailure {
  if (error instanceof BackendError) throw error;
  const { reason } = notJudged(error);
  return notJudged(error instanceof InputError ? reason : `the program could not be prepared: ${reason}`);
}

function noProgram(files: readonly SubmittedFile[]): string {
  if (files.length === 0) return 'no file was handed in';
  const paths = files.map(({ path }) => path).sort();
  const listed = paths.slice(0, LISTED_FILES).join(', ') + (paths.length > LISTED_FILES ? ' and more' : '');
  return `there is no program in ${listed}; hand in a file of ${languageNames()}`;
}

/**
 * Finds the program among some files and builds it, once. Rejects only with a `BackendError`, which concerns every
 * program. Whatever else goes wrong is in the result. `wantedEntry` replaces the likeliest entry.
 */
export async function prepareProgram(
  host: Host,
  files: readonly SubmittedFile[],
  options: PrepareOptions,
  wantedEntry?: string,
): Promise<Prepared> {
  const unknown = { language: undefined, entry: undefined, sources: [], notes: [] };
  try {
    const found = findProgram(files, options.pseudocode, wantedEntry);
    if (found === undefined) return { ...unknown, kind: 'no-program', reason: noProgram(files) };
    const { language, entry, notes } = found;
    const sources = found.sources.flatMap((source) => files.filter(({ path }) => path === source.path));
    const unfit = whyUnfit(found, options.fitting ?? {});
    if (unfit !== undefined) return { ...unknown, sources, kind: 'no-program', reason: unfit };
    const ready = await builtFor(host, found, options.fitting ?? {}, async (fitted) => {
      const backends = host.backends.filter((backend) => backend.runs(fitted.language));
      const built = await withBackend(host, backends, fitted, options, (backend, own) => backend.prepare(fitted, own));
      return built.kind === 'ready' ? completed(host, built, fitted, options) : built;
    });
    return { language: language.id, entry: entry.path, sources, notes, ...ready };
  } catch (error) {
    return { ...unknown, ...failureOf(error) };
  }
}

/** The back ends that can explore a story in a language. */
export function explorersOf(host: Host, language: Language): Backend[] {
  return host.backends.filter((backend) => backend.runs(language) && backend.explores(language));
}

/** Opens a program as a story. It rejects as {@link prepareProgram} does. */
export function prepareStory(
  host: Host,
  found: Found,
  options: PrepareOptions,
): Promise<(ReadyStory | BuildFailure) & WithRuntime> {
  return withBackend(host, explorersOf(host, found.language), found, options, (backend, own) =>
    backend.openStory(found, own),
  );
}
