// Finds the problem package that some paths belong to, and its cases.

import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { CaseFile } from '../../../core/judge/test-case.js';
import { InputError, type Warn } from '../../../core/text/errors.js';
import { findCases } from '../../../core/transcript/find-cases.js';
import { disk } from '../../files/disk.js';
import { isFolder } from '../../files/files.js';

export function isPackage(folder: string): boolean {
  return existsSync(join(folder, 'problem.yaml')) && isFolder(join(folder, 'data'));
}

/** The package folder, if the path is one or lies in its `data/`. */
function packageAround(path: string): string | undefined {
  if (isPackage(path)) return path;
  for (let inner = path; dirname(resolve(inner)) !== resolve(inner); inner = join(inner, '..'))
    if (basename(resolve(inner)) === 'data' && isPackage(join(inner, '..'))) return join(inner, '..');
  return undefined;
}

/** Each package is judged by its own rules, so its cases can't be mixed with others. */
export function packageOf(paths: readonly string[]): string | undefined {
  const roots = paths.map(packageAround);
  const root = roots.find((each) => each !== undefined);
  if (root === undefined || roots.every((each) => each !== undefined && resolve(each) === resolve(root))) return root;
  throw new InputError('this problem package has rules of its own; check it by itself', { file: root });
}

/** Refuses cases that a search found inside a package, since they would be judged by the wrong rules. */
export function refusePackages(cases: readonly CaseFile[]): void {
  const folders = new Set(cases.flatMap(({ inputFile }) => (inputFile === undefined ? [] : dirname(inputFile))));
  const root = [...folders].map(packageAround).find((each) => each !== undefined);
  if (root !== undefined)
    throw new InputError('this problem package has rules of its own; name it, and nothing else', { file: root });
}

/** Only the pairs of `sample/` and `secret/` are cases. The other folders of `data/` test the validators. */
export function casesInPackage(
  root: string,
  paths: readonly string[],
  warn: Warn,
  takesLoneInputs: boolean,
): CaseFile[] {
  const data = join(root, 'data');
  const groupOf = (file: string): string => relative(data, file).split(sep)[0] ?? '';
  const isJudged = (file: string | undefined): boolean => ['sample', 'secret'].includes(groupOf(file ?? root));
  const searched = paths.map((path) => (resolve(path) === resolve(root) ? data : path));
  const warnIfJudged: Warn = (message, place) => (isJudged(place.file) ? warn(message, place) : undefined);
  const pairs = findCases(disk, searched, warnIfJudged, takesLoneInputs).filter(
    ({ inputFile }) => inputFile !== undefined,
  );
  const judged = pairs.filter(({ inputFile }) => isJudged(inputFile) || !isFolder(join(data, 'secret')));
  if (judged.length === 0) throw new InputError('there is no pair in sample/ or secret/; add one', { file: data });
  return judged;
}
