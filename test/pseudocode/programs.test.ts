// Each NAME.pseudo in samples/programs is a whole program in one syllabus's style, with NAME.in and NAME.out.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from './play.js';

const folder = new URL('samples/programs/', import.meta.url);
const stems = readdirSync(folder).flatMap((file) => /^(.+)\.pseudo$/.exec(file)?.[1] ?? []);

test.each(stems)('%s runs as written, and on one line', (stem) => {
  const [source = '', input = '', output] = ['pseudo', 'in', 'out'].map((extension) =>
    readFileSync(new URL(`${stem}.${extension}`, folder), 'utf8'),
  );
  const answers = input.split('\n').slice(0, -1);
  expect(play(source, answers)).toEqual({ output, remarks: [] });
  expect(play(source.replace(/^(\/\/|#).*|\n/g, ' '), answers)).toEqual({ output, remarks: [] });
});
