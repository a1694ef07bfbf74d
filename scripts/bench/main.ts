// `npm run bench [-- NAME...]` prints a Markdown table, and exits with 1 if a target is missed.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCalls } from './calls.js';
import { benchEngines, benchStart } from './engines.js';
import { benchExplore } from './explore.js';
import { benchCheck, benchLargeClass, benchMark } from './judging.js';
import { benchMadeByInit } from './made-by-init.js';
import { benchMeaning } from './meaning.js';
import type { Benchmark } from './measure.js';
import { benchPairs } from './pairs.js';
import { benchPseudocode } from './pseudocode.js';
import { benchShare } from './share.js';
import { benchStress } from './stress.js';
import { benchWasm } from './wasm.js';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  start: benchStart,
  engines: benchEngines,
  pseudocode: benchPseudocode,
  check: benchCheck,
  pairs: benchPairs,
  stress: benchStress,
  mark: benchMark,
  'large-class': benchLargeClass,
  init: benchMadeByInit,
  calls: benchCalls,
  meaning: benchMeaning,
  wasm: benchWasm,
  explore: benchExplore,
  share: benchShare,
};

const ROUGH_MARGIN = 1.1;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Ours / peer | Ours | Peer | Ratio | Target |\n|---|---|---|---|---|');

for (const name of names) {
  const benchmark = BENCHMARKS[name];
  if (benchmark === undefined) throw new Error(`No benchmark "${name}"; choose from ${Object.keys(BENCHMARKS)}`);
  const folder = mkdtempSync(join(tmpdir(), 'questjudge-bench-'));
  try {
    for (const { name, ours, peer, ratio, target, isRough } of await benchmark(folder)) {
      const isMissed = target !== undefined && ratio > target * (isRough ? ROUGH_MARGIN : 1);
      if (isMissed) process.exitCode = 1;
      const goal = target === undefined ? '' : `${isRough ? 'about' : '≤'} ${target}${isMissed ? ', missed' : ''}`;
      console.log(`| ${name} | ${ours} | ${peer} | ${ratio.toFixed(2)} | ${goal} |`);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
