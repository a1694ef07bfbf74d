#!/usr/bin/env node
import { runCommand } from './outcome.js';
import { run } from './run.js';

const args = process.argv.slice(2);

// A judge starts `run` once for each test. Without flags there is nothing to parse, and the parser takes longer to load than the run.
const isPlainRun =
  args.length === 0
    ? !process.stdin.isTTY
    : args[0] === 'run' && args.length <= 3 && !args.some((arg) => arg.startsWith('-'));

void runCommand(async () =>
  isPlainRun ? run(args[1], args[2], { echo: true }) : (await import('./command-line.js')).runCommandLine(args),
);
