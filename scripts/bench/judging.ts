// `check` and `mark` beside cram, on the same Python programs and the same dialogues.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BackendChoice } from '../../src/core/backends/backend.js';
import { DEFAULT_SEED, Random } from '../../src/core/dialogue/random.js';
import { generateFeud } from '../../src/core/engines/feud/generator.js';
import { runFeud } from '../../src/core/engines/library.js';
import { joinLines } from '../../src/core/text/lines.js';
import {
  type Figure,
  type Job,
  memoryFigure,
  peakMegabytes,
  questjudge,
  run,
  sideBySide,
  timeFigure,
  withSystemPython,
} from './measure.js';

const SOLUTIONS = 'fixtures/feud/solutions';
const RIGHT = ['feud', 'dispatch-table', 'lower-case', 'twelve-spells', 'wording-slips'].map(
  (name) => `right/${name}.py`,
);
const WRONG = ['loses-first-herb', 'keeps-cast-spell', 'sets', 'misspelt-herb', 'and-slip'].map(
  (name) => `wrong/${name}.py`,
);
/** Debian's own, which cram runs on too, rather than a version manager's shim. */
const PYTHON = '/usr/bin/python3';

const CASES = 'fixtures/feud/cases';

function answersIn(file: string): string[] {
  const turns = readFileSync(join(CASES, file), 'utf8').matchAll(/ :(?:<<(.*)>>|(.+))$/gm);
  return [...turns].map(([, marked, pasted = '']) => marked ?? pasted);
}

const CHECKED = ['typical.txt', 'evaluate.transcript', 'failed-brew-keeps-herbs.transcript'].map(answersIn);
/** What `mark feud` plays to every pupil: the exercise's cases, and the tests generated from the default seed. */
const MARKED = [
  ...readdirSync(CASES)
    .filter((file) => !file.endsWith('.in'))
    .map(answersIn),
  ...generateFeud(new Random(DEFAULT_SEED)),
];

/** cram sees a piped program's bytes, and its crash at the end of input. */
function cramTest(program: string, answers: readonly string[]): string {
  const expected = runFeud(joinLines(answers), { echo: false }).replaceAll('\n', '\n  ');
  return `  $ printf '${answers.join('\\n')}\\n' | ${PYTHON} ${program} 2>/dev/null\n  ${expected} (no-eol)\n  [1]\n`;
}

function checkFigure(folder: string, count: number, target: number): Figure {
  const [cases, program] = [join(folder, `cases-${count}`), join(folder, 'feud.py')];
  mkdirSync(cases);
  copyFileSync(join(SOLUTIONS, 'right/feud.py'), program);
  const dialogues = Array.from({ length: count }, (_, index) => CHECKED[index % CHECKED.length] ?? []);
  for (const [index, answers] of dialogues.entries()) {
    writeFileSync(join(cases, `${index}.txt`), runFeud(answers.join('\n')));
    writeFileSync(join(cases, `${index}.t`), cramTest(program, answers));
  }
  const times = sideBySide(
    { command: questjudge('check', cases, '--', PYTHON, program) },
    { command: ['cram3', cases] },
    count > 10 ? 5 : 21,
  );
  return timeFigure(`\`check\`, ${count} Feud cases / cram`, times, target);
}

export async function benchCheck(folder: string): Promise<Figure[]> {
  return [checkFigure(folder, 3, 1.4), checkFigure(folder, 100, 1)];
}

/** Writes a class's programs, half of them wrong and no two alike, and gives their paths. The first is right. */
export function writeClass(folder: string, size: number): string[] {
  mkdirSync(folder);
  return Array.from({ length: size }, (_, index) => {
    const kind = index % 2 === 0 ? RIGHT : WRONG;
    const source = readFileSync(join(SOLUTIONS, kind[(index >> 1) % kind.length] ?? ''));
    const program = join(folder, `pupil-${index}.py`);
    writeFileSync(program, `${source}\n# Number ${index}\n`);
    return program;
  });
}

export function marking(pupils: string, backend: BackendChoice = 'native'): Job {
  return withSystemPython(questjudge('mark', 'feud', pupils, '--format', 'json', '--backend', backend));
}

export async function benchMark(folder: string): Promise<Figure[]> {
  const [pupils, tests] = [join(folder, 'pupils'), join(folder, 'cram')];
  mkdirSync(tests);
  for (const [index, program] of writeClass(pupils, 30).entries()) {
    writeFileSync(join(tests, `${index}.t`), MARKED.map((answers) => cramTest(program, answers)).join(''));
  }
  // If cram failed a right program, its tests would not be the same dialogues.
  run({ command: ['cram3', join(tests, '0.t')] });
  const times = sideBySide(marking(pupils), { command: ['cram3', '--quiet', tests], exitCodes: [1] }, 3);
  return [timeFigure(`\`mark\`, 30 pupils / cram on the same ${MARKED.length} dialogues each`, times, 0.2)];
}

export async function benchLargeClass(folder: string): Promise<Figure[]> {
  const [small, large] = [join(folder, 'small'), join(folder, 'large')];
  writeClass(small, 30);
  writeClass(large, 300);
  return [
    timeFigure('`mark`, 300 pupils / 30', sideBySide(marking(large), marking(small), 1), 11),
    memoryFigure('Memory, `mark`: 300 pupils / 30', peakMegabytes(marking(large)), peakMegabytes(marking(small)), 1.25),
  ];
}
