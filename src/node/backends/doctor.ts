import { notJudged, type PrepareOptions } from '../../core/backends/backend.js';
import type { InstalledLanguage } from '../../core/languages/language.js';
import { INSTALLED_LANGUAGES } from '../../core/languages/languages.js';
import { PYTHON_VERSION } from '../../portable/wasm/backend.js';
import { ask } from '../toolchains/find-tools.js';
import { toolchainOf } from '../toolchains/toolchains.js';
import { seesTurns } from './native/probe.js';
import { requireSandbox } from './native/sandbox/require-sandbox.js';
import { testLanguage } from './native/self-test.js';
import { wasm } from './wasm/backend.js';

export interface Diagnosis {
  readonly name: string;
  readonly ok: boolean;
  /** The version, or what is wrong and how to mend it. */
  readonly detail: string;
}

async function examineSandbox(): Promise<Diagnosis> {
  try {
    await requireSandbox();
    return { name: 'sandbox', ok: true, detail: (await ask('bwrap', ['--version'])) ?? 'bubblewrap' };
  } catch (error) {
    return { name: 'sandbox', ok: false, detail: notJudged(error).reason };
  }
}

async function examineTurns(sandbox: boolean): Promise<Diagnosis> {
  const ok = (await seesTurns({ sandbox: false })) && (await seesTurns({ sandbox }));
  const advice =
    process.platform === 'linux'
      ? 'use Linux on x64 or arm64, allow ptrace of children, and unset QUESTJUDGE_NO_PROBE'
      : 'only Linux shows the turns of every language';
  const detail = ok
    ? 'every language, through /proc'
    : `Python only, so other programs are judged on their whole output; ${advice}`;
  return { name: 'turn detection', ok, detail };
}

/** For Python, it is the back end that `auto` would take which is tested. */
async function examineLanguage(
  language: InstalledLanguage,
  sandbox: boolean,
  notify: PrepareOptions['notify'],
): Promise<Diagnosis> {
  const { name } = language;
  const options = { sandbox, seed: 0, notify };
  const problem =
    process.platform === 'win32' ? 'marked only on Linux, or in WSL 2' : await testLanguage(language, options);
  const version = (await toolchainOf(language))?.version ?? '';
  if (language.runner !== 'python-launcher') return { name, ok: problem === undefined, detail: problem ?? version };
  if (sandbox && problem === undefined) return { name, ok: true, detail: `${version}, native` };
  const failure = await testLanguage(language, options, wasm.prepare);
  const detail = failure ?? `${PYTHON_VERSION}, in WebAssembly, which needs nothing installed and no other sandbox`;
  return { name, ok: failure === undefined, detail };
}

/** Tests the sandbox and turn detection, and builds and plays a small program in each language. */
export async function diagnose(notify?: PrepareOptions['notify']): Promise<Diagnosis[]> {
  const sandbox = await examineSandbox();
  const languages = INSTALLED_LANGUAGES.map((language) => examineLanguage(language, sandbox.ok, notify));
  return Promise.all([sandbox, examineTurns(sandbox.ok), ...languages]);
}
