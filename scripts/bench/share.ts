// The pupil's page: its size, and Check beside `mark` with its seed.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PRACTICE_SEED } from '../../src/core/share/practice.js';
import { BROWSERS, type BrowserName, launchBrowser, PupilPage } from '../../test/share/browser.js';
import { type Figure, median, questjudge, run, timeFigure } from './measure.js';

const ROUNDS = 5;
/** Feud has no hidden case and no further tests, so with the page's seed `mark` plays the page's tests, and those kept back from it. */
const PROGRAM = 'fixtures/feud/solutions/right/feud.py';

function shared(exercise: string, folder: string): string {
  const file = join(folder, `${exercise}.html`);
  run({ command: questjudge('share', exercise, '--out', file) });
  return file;
}

function sizeFigure(name: string, file: string, limit: number): Figure {
  const megabytes = statSync(file).size / 1e6;
  return { name, ours: `${megabytes.toFixed(2)} MB`, peer: `${limit} MB`, ratio: megabytes / limit, target: 1 };
}

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function browserFigures(name: BrowserName, file: string): Promise<Figure[]> {
  const marking = {
    command: questjudge('mark', 'feud', PROGRAM, '--single', '--backend', 'wasm', '--seed', `${PRACTICE_SEED}`),
  };
  // The first run may have to make the snapshot.
  run(marking);
  const browser = await launchBrowser(name);
  try {
    const pupil = await PupilPage.open(browser, file);
    const editor = (await pupil.page.evaluate('performance.now() / 1000')) as number;
    await pupil.drop('feud.py', readFileSync(PROGRAM));
    await pupil.press('run');
    const python = (await pupil.page.evaluate('performance.now() / 1000')) as number;
    await pupil.press('stop');
    const [checks, marks]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      checks.push(await secondsFor(() => pupil.press('check')));
      marks.push(run(marking).seconds);
    }
    const status = await pupil.settled();
    if (!status.startsWith('10 so far')) throw new Error(`the page gave a right program "${status}"`);
    return [
      timeFigure(`The page in ${name}: until she can type / until Python runs`, [editor, python], 1),
      timeFigure(`Check in ${name} / \`mark --single --backend wasm\``, [median(checks), median(marks)], 2),
    ];
  } finally {
    await browser.close();
  }
}

export async function benchShare(folder: string): Promise<Figure[]> {
  const page = shared('feud', folder);
  const figures = [
    sizeFigure('A Python page / its limit', page, 12),
    sizeFigure('A pseudocode page / its limit', shared('adventure', folder), 1),
  ];
  for (const name of BROWSERS) figures.push(...(await browserFigures(name, page)));
  return figures;
}
