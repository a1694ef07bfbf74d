// `check` and `mark` beside cram, on the same Python programs and the same dialogues.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runFeud } from '../../src/engines/library.js';
import {
  type Figure,
  type Job,
  memoryFigure,
  peakMegabytes,
  questjudge,
  run,
  sideBySide,
  timeFigure,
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

const answersIn = (file: string): string[] =>
  [...readFileSync(`fixtures/feud/cases/${file}`, 'utf8').matchAll(/ :(?:<<)?(\w*)/g)].map(([, typed = '']) => typed);
const DIALOGUES = ['typical.txt', 'evaluate.transcript', 'failed-brew-keeps-herbs.transcript'].map(answersIn);

/** cram sees a piped program's bytes, and its crash at the end of input. */
function cramTest(program: string, answers: readonly string[]): string {
  const expected = runFeud(answers.join('\n'), { echo: false }).replaceAll('\n', '\n  ');
  return `  $ printf '${answers.join('\\n')}\\n' | ${PYTHON} ${program} 2>/dev/null\n  ${expected} (no-eol)\n  [1]\n`;
}

function checkFigure(folder: string, count: number, target: number): Figure {
  const [cases, program] = [join(folder, `cases-${count}`), join(folder, 'feud.py')];
  mkdirSync(cases);
  copyFileSync(join(SOLUTIONS, 'right/feud.py'), program);
  const dialogues = Array.from({ length: count }, (_, index) => DIALOGUES[index % DIALOGUES.length] ?? []);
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
  return [checkFigure(folder, 3, 1.5), checkFigure(folder, 100, 1)];
}

/** Half of them wrong, and no two alike. Gives the job that marks them, and the one in which cram runs once for each. */
function classOf(folder: string, size: number, heading = ''): [Job, Job] {
  const own = mkdtempSync(join(folder, 'class-'));
  const [pupils, tests] = [join(own, 'pupils'), join(own, 'cram')];
  mkdirSync(pupils);
  for (let index = 0; index < size; index++) {
    const kind = index % 2 === 0 ? RIGHT : WRONG;
    const program = join(pupils, `pupil-${index}.py`);
    writeFileSync(
      program,
      `${heading}${readFileSync(join(SOLUTIONS, kind[(index >> 1) % kind.length] ?? ''))}\n# Number ${index}\n`,
    );
    mkdirSync(join(tests, `${index}`), { recursive: true });
    for (const [number, answers] of DIALOGUES.entries())
      writeFileSync(join(tests, `${index}/${number}.t`), cramTest(program, answers));
  }
  return [
    { command: ['env', 'PATH=/usr/bin:/bin', ...questjudge('mark', 'feud', pupils, '--format', 'json')] },
    { command: ['sh', '-c', 'for pupil in *; do cram3 "$pupil"; done; true'], cwd: tests },
  ];
}

export async function benchMark(folder: string): Promise<Figure[]> {
  const [[small, cram], [large]] = [classOf(folder, 30), classOf(folder, 300)];
  const times = sideBySide(small, cram, 5);
  const forkedTimes = sideBySide(...classOf(folder, 30, 'import time\n'), 5);
  return [
    timeFigure('`mark`, 30 pupils / cram on three transcripts each', times, 1),
    timeFigure('The same, with an import in every program', forkedTimes, 1),
    timeFigure('`mark`, 300 pupils / 30', [run(large).seconds, times[0]], 11),
    memoryFigure('Memory, `mark`: 300 pupils / 30', peakMegabytes(large), peakMegabytes(small), 1.25),
  ];
}
