import type { Command } from 'commander';
import { examples } from './options.js';

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .summary('test the languages and the sandbox on this machine')
    .description('Test each language, the sandbox and turn detection, and say how to install what is missing.')
    .addHelpText('after', examples('questjudge doctor'))
    .action(async () => (await import('../doctor.js')).doctor());
}
