// Times whole commands side by side. Only ratios from one run mean anything.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { resolve } from 'node:path';

export interface Job {
  readonly command: readonly [string, ...string[]];
  /** Files for stdin and stdout. */
  readonly input?: string;
  readonly output?: string;
  readonly cwd?: string;
  /** The exit codes that show that it did its work. Only 0, unless given. */
  readonly exitCodes?: readonly number[];
}

/** One line of the results. */
export interface Figure {
  readonly name: string;
  readonly ours: string;
  readonly peer: string;
  readonly ratio: number;
  /** The highest ratio that meets the target, if there is one. */
  readonly target?: number;
  /** The target is a ratio that was once measured, so a little more than it is only noise. */
  readonly isRough?: boolean;
}

/** Measures some figures, with an empty folder to work in. */
export type Benchmark = (folder: string) => Promise<Figure[]>;

const { PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, NODE_EXTRA_CA_CERTS, ...env } = process.env;

export function questjudge(...args: string[]): Job['command'] {
  return [process.execPath, resolve('dist/cli.cjs'), ...args];
}

/** With Debian's own Python, which cram runs on too, rather than a version manager's. */
export function withSystemPython(command: Job['command']): Job {
  return { command: ['env', 'PATH=/usr/bin:/bin', ...command] };
}

/** Runs a job to its end, and gives its seconds and its stderr. */
export function run({ command, input, output, cwd, exitCodes = [0] }: Job): { seconds: number; stderr: string } {
  const files = [openSync(input ?? devNull, 'r'), openSync(output ?? devNull, 'w')];
  const started = performance.now();
  const { status, stderr, error } = spawnSync(command[0], command.slice(1), { cwd, env, stdio: [...files, 'pipe'] });
  const seconds = (performance.now() - started) / 1000;
  for (const file of files) closeSync(file);
  if (status === null || !exitCodes.includes(status))
    throw new Error(`${command.join(' ')}: ${error ?? `${status} ${stderr}`}`);
  return { seconds, stderr: String(stderr) };
}

/** The interpreter itself, since a pyenv shim would add its own start-up to the peer's time. */
export function realPython(): string {
  return run({ command: ['python3', '-c', 'import sys; sys.stderr.write(sys.executable)'] }).stderr;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median seconds of two jobs, run in turn so that a busy moment falls on both. */
export function sideBySide(ours: Job, peer: Job, rounds: number): [number, number] {
  const times = Array.from({ length: rounds }, () => [run(ours).seconds, run(peer).seconds] as const);
  return [median(times.map(([first]) => first)), median(times.map(([, second]) => second))];
}

export function timeFigure(name: string, [ours, peer]: readonly [number, number], target: number): Figure {
  const shown = (seconds: number): string =>
    seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
  return { name, ours: shown(ours), peer: shown(peer), ratio: ours / peer, target };
}

/** The peak resident memory of a job's largest process, in MB, by GNU time. */
export function peakMegabytes(job: Job): number {
  const { stderr } = run({ ...job, command: ['/usr/bin/time', '--format=%M', ...job.command] });
  return (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
}

export function memoryFigure(name: string, ours: number, peer: number, target: number): Figure {
  return { name, ours: `${Math.round(ours)} MB`, peer: `${Math.round(peer)} MB`, ratio: ours / peer, target };
}
