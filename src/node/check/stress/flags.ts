import { existsSync } from 'node:fs';
import { InputError } from '../../../core/text/errors.js';
import { isFolder } from '../../files/files.js';
import type { CheckOptions } from '../options.js';
import { isZip } from '../pairs/zips.js';
import { targetsOf } from '../targets.js';

const USAGE = 'write "questjudge check FOLDER --generate gen.py --against brute.py -- COMMAND"';

/** Refuses a stress test that lacks a part, or has a flag that can't go with it. */
export function checkStressFlags(paths: readonly string[], options: CheckOptions): void {
  const { generate, against, runs, command, update, interactor, terminal } = options;
  if ((generate ?? against ?? runs) === undefined) return;
  if (generate === undefined || against === undefined || command === undefined)
    throw new InputError(`a stress test needs a generator, a reference and a program; ${USAGE}`);
  const [folder, ...others] = paths;
  if (folder === undefined || others.length > 0 || isZip(folder) || (existsSync(folder) && !isFolder(folder)))
    throw new InputError(`a stress test needs one folder to save a failure in; ${USAGE}`);
  if (targetsOf(paths, options)[1] !== undefined)
    throw new InputError('an exercise generates its own tests; name another folder, or use its generate setting');
  if (update || terminal || interactor !== undefined)
    throw new InputError('a stress test compares two outputs; leave out --update, --terminal and --interactor');
}
