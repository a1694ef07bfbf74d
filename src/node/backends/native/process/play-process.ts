import { notJudged } from '../../../../core/backends/backend.js';
import { readChanceLog } from '../../../../core/dialogue/chance.js';
import { answererOf, type Limits, type Run, type Script } from '../../../../core/dialogue/program.js';
import { type Channel, Channels, readSome } from './channels.js';
import { announcedFeeder, type InputFeeder, watchedFeeder, wholeFeeder } from './input-feeder.js';
import type { Launch } from './launch.js';
import { type Streams, Supervisor } from './supervisor.js';

/** How a program's turns are known: from /proc, from our Python wrapper's announcements, or not at all. */
export type TurnSource = 'watched' | 'announced' | 'none';

/** A read with a time-out is a turn only if that is longer than this and than the time limit. One of 1 s is a pause. */
const MIN_PATIENCE_SECONDS = 5;

export function patienceOf(limits: Limits): number {
  return Math.max(limits.seconds, MIN_PATIENCE_SECONDS);
}

function feederFor(channels: Channels, turns: TurnSource, script: Script, limits: Limits): InputFeeder {
  if (script.kind === 'whole') return wholeFeeder(channels, script.input);
  if (turns === 'watched') return watchedFeeder(channels, patienceOf(limits));
  if (turns === 'announced') return announcedFeeder(channels);
  throw new Error('this machine cannot tell when the program waits for input; judge it on its whole output');
}

/** What a process needs in its environment to take up a script's draws and clock. */
export function chanceEnvironment({ surroundings: { chance } = {} }: Script): Record<string, string> {
  if (chance === undefined) return {};
  return { QUESTJUDGE_CHANCE: JSON.stringify(chance), ...(chance.clock !== undefined && { TZ: 'UTC' }) };
}

/** Plays a script to a new process. Nothing of the process is left when this resolves, and it never rejects. */
export function playProcess(launch: Launch, turns: TurnSource, script: Script, limits: Limits): Promise<Run> {
  return playConnected(script, limits, async (channels) => {
    const output = (name: string): Channel => (turns === 'watched' ? channels.fifo('w') : channels.log(name));
    return {
      launch,
      feeder: feederFor(channels, turns, script, limits),
      stdout: output('stdout'),
      stderr: output('stderr'),
    };
  });
}

/** The same, for a process whose streams `connect` opens. */
export async function playConnected(
  script: Script,
  limits: Limits,
  connect: (channels: Channels) => Promise<Streams & { readonly launch: Launch }>,
): Promise<Run> {
  const channels = new Channels();
  try {
    const { launch, ...streams } = await connect(channels);
    const answer = script.kind === 'whole' ? undefined : answererOf(script);
    const chanceLog = script.surroundings?.chance && channels.log('chance');
    const supervisor = new Supervisor(launch, { ...streams, chanceLog }, limits, answer);
    const run = await supervisor.run();
    return chanceLog ? { ...run, chanceUse: readChanceLog(readSome(chanceLog).toString()) } : run;
  } catch (error) {
    return { turns: [], closing: '', end: notJudged(error) };
  } finally {
    channels.close();
  }
}
