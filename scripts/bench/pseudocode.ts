import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Figure, questjudge, realPython, run, sideBySide, timeFigure } from './measure.js';

type Times = readonly [ours: number, peer: number];

const PROGRAMS = {
  primes: 'Primes by trial division',
  'bubble-sort': 'Bubble sort',
  fibonacci: 'Recursive Fibonacci',
  text: 'Building text',
};

function geometricMean(values: readonly number[]): number {
  return values.reduce((product, value) => product * value, 1) ** (1 / values.length);
}

/** The same Python with all of it inside a function, where CPython keeps variables in slots and runs much faster. */
function inFunction(file: string, folder: string): string {
  const wrapped = join(folder, 'wrapped.py');
  writeFileSync(wrapped, `def main():\n${readFileSync(file, 'utf8').replace(/^/gm, '    ')}\nmain()\n`);
  return wrapped;
}

/** Each Python program is a line-for-line translation. Both sides' start-up counts. */
export async function benchPseudocode(folder: string): Promise<Figure[]> {
  const python = realPython();
  const [ourOutput, theirOutput] = [join(folder, 'ours.out'), join(folder, 'python.out')];
  const results = Object.entries(PROGRAMS).map(([stem, name]) => {
    const ours = { command: questjudge('run', `scripts/bench/peers/${stem}.pseudo`), output: ourOutput };
    const against = (file: string): Times => sideBySide(ours, { command: [python, file], output: theirOutput }, 5);
    const file = `scripts/bench/peers/${stem}.py`;
    const [plain, wrapped] = [against(file), against(inFunction(file, folder))];
    run({ command: ['cmp', ourOutput, theirOutput] });
    return { name, plain, wrapped };
  });
  const mean = (all: Times[]): Times => [
    geometricMean(all.map(([ours]) => ours)),
    geometricMean(all.map(([, peer]) => peer)),
  ];
  const wrapped = mean(results.map((result) => result.wrapped));
  return [
    ...results.map(({ name, plain }) => timeFigure(`Pseudocode: ${name} / CPython`, plain, 1.5)),
    timeFigure('Pseudocode: geometric mean of the four / CPython', mean(results.map(({ plain }) => plain)), 1),
    { ...timeFigure('The same / CPython with each program inside a function', wrapped, 1), target: undefined },
  ];
}
