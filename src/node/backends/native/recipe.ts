import { posix } from 'node:path';
import { type BuildFailure, notJudged, type ReadyProgram } from '../../../core/backends/backend.js';
import type { Limits, Program, Run } from '../../../core/dialogue/program.js';
import { ERRORS_TAIL_BYTES } from '../../../portable/recording.js';
import type { Job, Recipe, Way } from '../../toolchains/tools.js';
import { withPlainBuild } from './plain-build.js';
import type { Launch } from './process/launch.js';
import { chanceEnvironment, playProcess } from './process/play-process.js';
import type { Workspace } from './workspace.js';

const BUILD_LIMITS: Limits = { seconds: 60, memoryMib: 2048, outputMib: 8 };
const MACHINE_FAULT = /^(?!\s).*(no space left on device|resource temporarily unavailable|cannot allocate memory)/im;

function runCompiler(workspace: Workspace, job: Job): Promise<Run> {
  return playProcess(workspace.building(job), 'none', { kind: 'whole', input: '' }, BUILD_LIMITS);
}

/** `onBuilt` gets what the compiler said, if it succeeds. */
export async function compile(
  workspace: Workspace,
  job: Job,
  onBuilt?: (messages: string) => void,
): Promise<BuildFailure | undefined> {
  const { end, closing } = await runCompiler(workspace, job);
  const errors = closing.slice(0, ERRORS_TAIL_BYTES);
  if (end.kind === 'not-judged') return end;
  if (end.kind === 'exited' && end.code === 0) {
    onBuilt?.(errors);
    return undefined;
  }
  // A compiler quotes the source, as it does for `#error no space left on device`.
  const cause = MACHINE_FAULT.exec(errors)?.[1];
  const isMachineFault = cause !== undefined && !workspace.hasText(cause);
  if (end.kind === 'exited' && end.code < 126 && !isMachineFault) return { kind: 'not-compiled', errors };
  if (end.kind === 'over-limit' && end.limit !== 'time') {
    return { kind: 'not-compiled', errors: `${errors}The compiler went over its ${end.limit} limit.\n` };
  }
  const detail = end.kind === 'over-limit' ? `it took more than ${BUILD_LIMITS.seconds} s` : errors.split('\n')[0];
  return { kind: 'not-judged', reason: `the compiler could not finish (${detail || end.kind}); run questjudge doctor` };
}

function programOf(workspace: Workspace, job: Job, showsTurns: boolean): Program {
  return {
    showsTurns,
    async play(script, limits) {
      try {
        const command = [...job.command, ...(script.surroundings?.args ?? [])];
        const own = { ...job, command, env: { ...job.env, ...chanceEnvironment(script) } };
        const play = (launch: Launch): Promise<Run> =>
          playProcess(launch, showsTurns ? 'watched' : 'none', script, limits);
        const files = script.surroundings?.files;
        return await (files ? workspace.watching(own, files, play) : play(workspace.running(own)));
      } catch (error) {
        return { turns: [], closing: '', end: notJudged(error) };
      }
    },
  };
}

function readyProgram(workspace: Workspace, way: Way, folder: string, showsTurns: boolean): ReadyProgram {
  const { plain, lint } = way;
  const programFor = (job: Job): Program => programOf(workspace, { ...job, folder }, showsTurns);
  const built = async ({ build, run }: Way): Promise<Program | undefined> =>
    (await compile(workspace, build)) === undefined ? programFor(run) : undefined;
  const warnings = async ({ job, warning }: NonNullable<Way['lint']>): Promise<string[]> =>
    (await runCompiler(workspace, job)).closing.split('\n').filter((line) => warning.test(line));
  return {
    kind: 'ready',
    program: plain ? withPlainBuild(programFor(way.run), () => built(plain)) : programFor(way.run),
    warnings: lint && (() => warnings(lint)),
    dispose: async () => {},
  };
}

/** Follows a recipe in a filled workspace. The program runs in the folder of its entry file, where its data is. */
export async function followRecipe(
  workspace: Workspace,
  recipe: Recipe,
  entry: string,
  showsTurns: boolean,
): Promise<ReadyProgram | BuildFailure> {
  const failures: BuildFailure[] = [];
  for (const way of recipe.ways) {
    const failure = await compile(workspace, way.build);
    if (failure === undefined) return readyProgram(workspace, way, posix.dirname(entry), showsTurns);
    failures.push(failure);
  }
  return failures[0] ?? { kind: 'not-judged', reason: 'there is no way to build this program' };
}
