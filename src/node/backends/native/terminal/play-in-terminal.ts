// Plays a script to a process whose three streams are a pseudo-terminal. We hold its other end ourselves. A relay such
// as `script` would hide whether the last of the output has come when the program waits.
import { constants } from 'node:fs';
import { resolve } from 'node:path';
import { execa, type Options } from 'execa';
import { END_OF_INPUT, outputsOf } from '../../../../core/dialogue/dialogue.js';
import { answererOf, type Limits, type Run, type Script } from '../../../../core/dialogue/program.js';
import { decodeLines } from '../../../../core/text/decode.js';
import { SetupError } from '../../../../core/text/errors.js';
import { packageFile } from '../../../files/package-files.js';
import { locate } from '../../../toolchains/find-tools.js';
import type { Channel, Channels } from '../process/channels.js';
import { type Launch, notStarted } from '../process/launch.js';
import { findPython } from '../process/measured.js';
import { patienceOf, playConnected } from '../process/play-process.js';
import { identityOf } from '../process/proc.js';
import { type EchoedLine, echoSourceOf, withoutEcho } from './echo.js';
import { terminalFeeder } from './terminal-feeder.js';

const { O_RDWR, O_NOCTTY, O_NONBLOCK } = constants;
/** The leader of a session takes the first terminal that it opens as its `/dev/tty`. */
const TAKE_TERMINAL = 'exec "$@" <>"$0" >&0 2>&0';

async function openTerminal(channels: Channels, python: string): Promise<Channel> {
  const ours = channels.open('/dev/ptmx', O_RDWR | O_NOCTTY | O_NONBLOCK);
  const script = packageFile('src/node/backends/native/terminal/unlock.py');
  const stdio = ['ignore', 'pipe', 'pipe', ours] as Options['stdio'];
  const path = String((await execa(python, ['-I', '-S', script], { stdio })).stdout);
  return { ours, theirs: channels.open(path, O_RDWR | O_NOCTTY), path, identity: identityOf(path), readsShort: true };
}

async function play(given: Launch, script: Script, limits: Limits, python: string): Promise<Run> {
  // At a terminal even a whole input is typed line by line, or its echo would be mixed with the output.
  const next = answererOf(
    script.kind === 'whole'
      ? { kind: 'turns', input: [...decodeLines(script.input, undefined, () => {}), END_OF_INPUT] }
      : script,
  );
  const typed: EchoedLine[] = [];
  let path = '';
  const answer = async (output: string): Promise<string | undefined> => {
    const text = await next(withoutEcho(output, typed.at(-1)));
    if (text !== undefined) typed.push({ text, source: await echoSourceOf(path) });
    return text;
  };
  const played = await playConnected(
    { kind: 'live', answer, surroundings: script.surroundings },
    limits,
    async (channels) => {
      const terminal = await openTerminal(channels, python);
      path = terminal.path;
      const launch = { ...given, command: ['/bin/sh', '-c', TAKE_TERMINAL, path, ...given.command] };
      return {
        launch,
        feeder: terminalFeeder(terminal, patienceOf(limits)),
        stdout: terminal,
        stderr: channels.log('stderr'),
      };
    },
  );
  const outputs = outputsOf(played).map((output, turn) => withoutEcho(output, typed[turn - 1]));
  if (script.kind === 'whole') return { ...played, turns: [], closing: outputs.join('') };
  const turns = played.turns.map(({ input }, turn) => ({ output: outputs[turn] ?? '', input }));
  return { ...played, turns, closing: outputs.at(-1) ?? '' };
}

/** `TERM` is `dumb` unless it is given, so that a transcript is the same on every machine. */
export async function terminalPlayer(
  seesTurns: boolean,
  TERM = 'dumb',
): Promise<(launch: Launch, script: Script, limits: Limits) => Promise<Run>> {
  const python = await findPython();
  if (!seesTurns || python === undefined)
    throw new SetupError('--terminal needs Linux, its /proc and Python 3; run it there, and without --no-probe');
  return async (launch, script, limits) => {
    // The shell would turn a missing command into exit code 127, which looks like a crash.
    const [file = ''] = launch.command;
    if (locate(file.includes('/') ? resolve(launch.cwd ?? '', file) : file, launch.env.PATH) === undefined)
      return { turns: [], closing: '', end: notStarted(launch.command, 'ENOENT', undefined) };
    return play({ ...launch, env: { ...launch.env, TERM } }, script, limits, python);
  };
}
