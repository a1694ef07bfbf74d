// Each file in samples/features holds small programs. `=== name` begins one; `--- input`, `--- output` and
// `--- remarks` follow it as needed. A remark is the start of a warning or an error, and every one must be listed.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { play } from './play.js';

const folder = new URL('samples/features/', import.meta.url);

function samplesIn(file: string) {
  const [, ...samples] = readFileSync(new URL(file, folder), 'utf8').split(/^=== /m);
  return samples.map((sample) => {
    const [head = '', ...rest] = sample.replace(/\n+$/, '\n').split(/^--- (\w+)\n/m);
    const part = (title: string) => (rest.includes(title) ? (rest[rest.indexOf(title) + 1] ?? '') : '');
    const lines = (title: string) => part(title).split('\n').slice(0, -1);
    const [name = '', ...source] = head.split('\n');
    return {
      name,
      source: source.join('\n'),
      input: lines('input'),
      output: part('output'),
      remarks: lines('remarks'),
    };
  });
}

describe.each(readdirSync(folder))('%s', (file) => {
  for (const { name, source, input, output, remarks } of samplesIn(file)) {
    test(name, () => {
      const plain = play(source, input, { maxSteps: 2_000_000 });
      const starts = plain.remarks.map((remark, index) => remark.slice(0, remarks[index]?.length));
      expect({ output: plain.output, remarks: starts }, plain.remarks.join('\n')).toEqual({ output, remarks });
      expect(play(source, input, { maxSteps: 2_000_000, observer: {} })).toEqual(plain);
    });
  }
});
