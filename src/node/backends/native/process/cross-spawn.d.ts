declare module 'cross-spawn' {
  import type { ChildProcess, SpawnOptions } from 'node:child_process';

  /** Node's `spawn`, but a `.bat` file or a `#!` script works on Windows too. */
  export default function spawn(command: string, args: string[], options: SpawnOptions): ChildProcess;
}
