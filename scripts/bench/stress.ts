// `check --generate` beside the shell loop that a contestant would write. Both build the solution first.
import { resolve } from 'node:path';
import { type Figure, questjudge, sideBySide, timeFigure, withSystemPython } from './measure.js';

const RUNS = 500;
const PROGRAMS = resolve('scripts/bench/peers/stress');
const LOOP = `set -e
g++ -O2 -w -o fast "$0/fast.cpp"
for ((seed = 1; seed <= ${RUNS}; seed++)); do
  python3 "$0/gen.py" $seed >input
  python3 "$0/brute.py" <input >answer
  ./fast <input >output
  cmp answer output
done`;

export async function benchStress(cwd: string): Promise<Figure[]> {
  const flags = ['--generate', `${PROGRAMS}/gen.py`, '--against', `${PROGRAMS}/brute.py`, '--runs', String(RUNS)];
  const ours = withSystemPython(questjudge('check', 'data', ...flags, '--', `${PROGRAMS}/fast.cpp`));
  const times = sideBySide({ ...ours, cwd }, { ...withSystemPython(['bash', '-c', LOOP, PROGRAMS]), cwd }, 3);
  return [timeFigure(`\`check --generate\`, ${RUNS} inputs / a shell loop`, times, 0.6)];
}
