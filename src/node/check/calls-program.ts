// A `.calls` case needs a program's source, and not just a command that runs it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { prepareProgram } from '../../core/backends/prepare.js';
import { type Program, wrapping } from '../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../core/dialogue/random.js';
import { queued } from '../../core/exercise/reference.js';
import { InputError } from '../../core/text/errors.js';
import { programAt } from '../backends/native/source-command.js';
import { isFolder } from '../files/files.js';
import { nodeHost } from '../host.js';
import type { CheckOptions } from './options.js';
import type { CleanUps } from './source-command.js';

const SOURCE = /\.(pyw?|[cm]?[jt]s)$/i;

/** The same program, which takes calls too. Its source is the last word of the command that names one. */
export async function takingCalls(
  program: Program,
  { command = [], cwd = '', seed = DEFAULT_SEED, signal }: CheckOptions,
  cleanUps: CleanUps,
): Promise<Program> {
  const path = command
    .map((word) => resolve(cwd, word))
    .findLast((each) => existsSync(each) && (SOURCE.test(each) || isFolder(each)));
  if (path === undefined)
    throw new InputError('calls need a Python, JavaScript or TypeScript source; name its file after --');
  const { sources, entry } = programAt(path);
  const files = sources.map(({ path: name, text }) => ({ path: name, bytes: utf8fromStringLoose(text) }));
  const options = { sandbox: false, seed, signal, fitting: { hasOnlyCalls: true } };
  const built = await prepareProgram(nodeHost, files, options, entry.path);
  if (built.kind === 'no-program') throw new InputError(built.reason, { file: path });
  if (built.kind === 'ready') cleanUps.push(built.dispose);
  const called = queued(
    built.kind === 'ready' ? built.program : wrapping(program, async () => ({ turns: [], closing: '', end: built })),
  );
  return wrapping(program, (script, limits) => (script.surroundings?.calls ? called : program).play(script, limits));
}
