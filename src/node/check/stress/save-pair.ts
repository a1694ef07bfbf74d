import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseFile } from '../../../core/judge/test-case.js';
import { newAnswerPath } from '../../../core/transcript/pair-layouts.js';
import { disk } from '../../files/disk.js';
import { fileError, readBytes } from '../../files/files.js';
import { uninterrupted } from '../../files/leftovers.js';

export interface GeneratedPair {
  readonly seed: number;
  readonly input: Uint8Array;
  readonly answer: Uint8Array;
}

function holds(file: string, bytes: Uint8Array): boolean {
  const { kind, size } = disk.stat(file) ?? {};
  return kind === 'file' && size === bytes.length && readBytes(file, size).equals(bytes);
}

/**
 * Saves a pair as `stress-SEED`, or `stress-SEED-2` if anything has that name: even a `stress-7.args` would become part
 * of the case. The same pair is not saved twice.
 */
export function savePair(folder: string, { seed, input, answer }: GeneratedPair): Required<CaseFile> {
  try {
    const names = existsSync(folder) ? readdirSync(folder).map((name) => name.toLowerCase()) : [];
    for (let copy = 1; ; copy += 1) {
      const name = `stress-${seed}${copy === 1 ? '' : `-${copy}`}`;
      const inputFile = join(folder, `${name}.in`);
      const pair = { name, inputFile, file: newAnswerPath(disk, inputFile) ?? join(folder, `${name}.out`) };
      if (holds(inputFile, input) && holds(pair.file, answer)) return pair;
      if (names.some((each) => each.startsWith(`${name}.`)) || existsSync(pair.file)) continue;
      uninterrupted(() => {
        for (const [file, bytes] of [
          [inputFile, input],
          [pair.file, answer],
        ] as const) {
          mkdirSync(join(file, '..'), { recursive: true });
          writeFileSync(file, bytes, { flag: 'wx' });
        }
      });
      return pair;
    }
  } catch (error) {
    throw fileError(error, folder);
  }
}
