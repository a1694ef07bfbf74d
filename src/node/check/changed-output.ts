// What `check` and `record` take out of a program's output before it is compared, shown or saved.
import { isUtf8 } from 'node:buffer';
import { realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import stripAnsi from 'strip-ansi';
import { type Program, type Script, wrapping } from '../../core/dialogue/program.js';
import { withOutputs } from '../../core/judge/normalise.js';
import { ownPrefix } from '../backends/temporary-folder.js';
import { readBytes } from '../files/files.js';
import { holdsText, rawFile } from './pairs/read-pair.js';

const MAX_CHANGED_BYTES = 256 * 2 ** 20;

/** In an output that is not UTF-8, only the runs of ASCII are changed, so every other byte stays as it is. */
function changedBytes(bytes: Buffer, change: (output: string) => string): Buffer {
  if (isUtf8(bytes)) return Buffer.from(change(bytes.toString()));
  return Buffer.from(bytes.toString('latin1').replace(/\p{ASCII}+/gu, change), 'latin1');
}

/** Only an output that holds `sign` is changed, so any other keeps its bytes and is never held whole. */
function changingOutput(program: Program, sign: string, change: (output: string) => string): Program {
  const changed = (output: string): string => (output.includes(sign) ? change(output) : output);
  return wrapping(program, async (script, limits) => {
    const own: Script = script.kind === 'live' ? { ...script, answer: (text) => script.answer(changed(text)) } : script;
    const played = await program.play(own, limits);
    const file = script.kind === 'whole' && script.redirection?.kind === 'files' && script.redirection.output;
    if (file && played.end.kind !== 'over-limit' && holdsText(rawFile(file), sign))
      writeFileSync(file, changedBytes(readBytes(file, MAX_CHANGED_BYTES), changed));
    const run = withOutputs(played, changed);
    const { bytes } = played;
    return bytes && run.closing !== played.closing ? { ...run, bytes: changedBytes(Buffer.from(bytes), changed) } : run;
  });
}

export function withoutColour(program: Program): Program {
  return changingOutput(program, '\x1b', stripAnsi);
}

/**
 * Our temporary folders have a new name in each run, so each is written as `.`: `realpath x` prints `./x`. So is the
 * folder of a program that we built, which then calls itself `./program`.
 */
export function withoutTemporaryNames(program: Program): Program {
  return changingOutput(program, ownPrefix(), (output) => {
    const paths = [realpathSync(tmpdir()), tmpdir()].map((folder) => join(folder, ownPrefix()));
    const bare = paths.reduce((text, path) => text.replaceAll(path, ownPrefix()), output);
    return bare.replace(new RegExp(`${ownPrefix()}[A-Za-z0-9]{6}(/build(?=/program\\b))?`, 'g'), '.');
  });
}
