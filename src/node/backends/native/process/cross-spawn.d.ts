declare module 'cross-spawn' {
  import type { SpawnOptions } from 'node:child_process';

  const crossSpawn: {
    /**
     * What to start so that a command works on Windows too, as execa uses it. The package's own `spawn` would take exit
     * code 1 from the Microsoft Store's Python for a missing program.
     */
    _parse(
      command: string,
      args: string[],
      options: SpawnOptions,
    ): { command: string; args: string[]; options: SpawnOptions };
  };
  export default crossSpawn;
}
