import { setFlagsFromString } from 'node:v8';

const LATER_WASM = '--wasm-tiering-budget=1000000000';

/** By Node's major version, since V8 complains of a flag that it doesn't know. Any other version is left as it is. */
const FLAGS: Readonly<Record<string, string>> = {
  20: `--interrupt-budget=2000000 ${LATER_WASM}`,
  22: `--invocation-count-for-turbofan=90000 ${LATER_WASM}`,
  24: `--invocation-count-for-turbofan=90000 ${LATER_WASM}`,
};

/**
 * Makes V8 optimise only the hottest code. Its compiler works on a spare core, but in marking there is none: the
 * pupils' programs lose more time to it than we gain.
 */
export function optimiseLess(): void {
  const flags = FLAGS[Number.parseInt(process.versions.node, 10)];
  // Compiled code that is saved under other flags would be refused at the next start.
  if (flags !== undefined && process.env.QUESTJUDGE_WRITE_CODE_CACHE !== '1') setFlagsFromString(flags);
}
