// Each layer is tried by itself, against files and servers that are set up here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../../../src/core/dialogue/program.js';
import { ALLOWED_IMPORTS } from '../../../src/guest/imports.js';
import { asset } from '../../../src/node/backends/wasm/assets.js';
import { nodeFlags } from '../../../src/node/backends/wasm/interpreter.js';
import { Interpreter } from '../../../src/portable/wasm/interpreter.js';
import { folderWith } from '../../support/folder.js';
import { play } from '../echo.js';
import { testGuards } from '../guards.js';
import { ready } from '../prepared.js';

const python = (source) => ready({ 'a.py': source }, { backend: 'wasm' });

describe('as natively', () => testGuards('wasm', { kind: 'not-judged', reason: expect.stringContaining('sockets') }));

test.for(['import js', 'import pyodide_js', 'import ctypes', 'from pyodide.code import run_js; run_js("1")'])(
  'there is no bridge to JavaScript: %s',
  async (line) => {
    expect(await play(await python(`${line}; print('reached')`))).toMatchObject({
      closing: '',
      end: { kind: 'not-judged' },
    });
  },
);

test('the standard library, whose bytes every run shares, cannot be changed', async () => {
  const program = await python(`import os, sys
library = next(path for path in sys.path if path.endswith('.zip'))
for change in (lambda: os.chmod(library, 0o777), lambda: open(library, 'w'), lambda: open(library, 'r+b', 0).write(b'x')):
  try: change()
  except OSError: print('refused')
import colorsys
os.remove(library)`);
  for (const _ of [1, 2])
    expect(await play(program)).toMatchObject({ closing: 'refused\n'.repeat(3), end: { code: 0 } });
});

test('a crash of the process costs one run', async () => {
  const program = await python('print(input())');
  const start = vi.spyOn(Interpreter.prototype, 'start');
  onTestFinished(() => start.mockRestore());
  const answer = async () => {
    start.mock.contexts.at(-1).child.kill('SIGKILL');
    return 'lost';
  };
  expect((await program.play({ kind: 'live', answer }, DEFAULT_LIMITS)).end).toMatchObject({ kind: 'not-judged' });
  expect((await play(program, ['next'])).closing).toBe('next\n');
});

test('the context has nothing of Node’s, and makes no code from strings', async () => {
  const probe = `const attempt = (code) => { try { return typeof code(); } catch (error) { return error.name; } };
var guest = { serve() {}, shared: [typeof process, typeof require, typeof fetch, typeof setTimeout,
  attempt(() => eval('1')), attempt(() => globalThis.constructor.constructor('return process')())] };`;
  const worker = new Worker(`${asset('worker.js')}`, { eval: true, workerData: probe });
  const seen = await new Promise((resolve, reject) => worker.once('message', resolve).once('error', reject));
  expect(seen).toEqual([...Array(4).fill('undefined'), 'EvalError', 'EvalError']);
});

test('the worker that holds the context may use no file and start no process', async () => {
  const canary = join(folderWith({ canary: 'alive' }), 'canary');
  const attempts = `const fs = require('node:fs'), path = ${JSON.stringify(canary)};
const attempts = [() => fs.readFileSync(path), () => fs.writeFileSync(path, ''), () => require('node:child_process').spawnSync(process.execPath, ['-v'])];
require('node:worker_threads').parentPort.postMessage(attempts.map((attempt) => { try { attempt(); } catch (error) { return error.code; } }));`;
  const main = `new (require('node:worker_threads').Worker)(${JSON.stringify(attempts)}, { eval: true, env: {} })
.on('message', (codes) => console.log(codes.join()))`;
  const { stdout } = await execa(process.execPath, [...nodeFlags(), '--eval', main]);
  expect(stdout.split(',')).toEqual(Array(3).fill('ERR_ACCESS_DENIED'));
  expect(readFileSync(canary, 'utf8')).toBe('alive');
});

test('every import that is allowed is one that this Pyodide has', () => {
  const module = new WebAssembly.Module(asset('pyodide.asm.wasm'));
  const imported = new Set(WebAssembly.Module.imports(module).map(({ name }) => name));
  expect([...ALLOWED_IMPORTS].filter((name) => !imported.has(name))).toEqual([]);
});
