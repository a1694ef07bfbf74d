import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { type Dialogue, type End, endsInput } from '../../../core/dialogue/dialogue.js';
import { surrounded } from '../../../core/dialogue/surroundings.js';
import { endMessage, errorLines, reportsCrash } from '../../../core/judge/explain.js';
import { asSaved } from '../../../core/judge/saved-form.js';
import { InputError, ProgramError, SetupError } from '../../../core/text/errors.js';
import { counted, isBlank } from '../../../core/text/words.js';
import { writeMarked } from '../../../core/transcript/marked.js';
import { readSurroundings } from '../../../core/transcript/read-case.js';
import { copyingCaseFiles } from '../../check/case-files.js';
import { withoutColour } from '../../check/changed-output.js';
import { type CheckedCommandOptions, limitsOf } from '../../check/command-program.js';
import { builtProgram, type CleanUps } from '../../check/source-command.js';
import { disk } from '../../files/disk.js';
import { writeAtomically } from '../../files/files.js';
import { examples, splitAtCommand, withCommandFlags } from '../options.js';
import { print, remark, warn } from '../output/print.js';
import { converse } from '../run/converse.js';
import { displayFor, stdinSource } from '../run/engine.js';

interface RecordFlags extends CheckedCommandOptions {
  readonly command: readonly string[] | undefined;
  readonly force?: boolean;
}

/** A non-zero exit with no error message is deliberate. A crash must not become the right answer. */
function isDeliberate(end: End, closing: string): boolean {
  return end.kind === 'exited' && (end.code === 0 || (end.errors === '' && !reportsCrash(closing)));
}

/**
 * Drops the end of input from a recording, if the program printed nothing after it or crashed. The case then stops at
 * its last prompt.
 */
function withoutIdleEnd(run: Dialogue): Dialogue {
  const { turns, closing, end } = run;
  if (!endsInput(run) || end.kind === 'not-judged') return run;
  const isQuiet = isBlank(closing) && end.kind === 'exited' && end.code === 0;
  if (isDeliberate(end, closing) && !isQuiet) return run;
  return { turns: turns.slice(0, -1), closing: turns.at(-1)?.output ?? '', end: { kind: 'waiting' } };
}

async function record(file: string, flags: RecordFlags, cleanUps: CleanUps): Promise<void> {
  if (!file.toLowerCase().endsWith('.transcript')) {
    throw new InputError('check reads markers only in a .transcript file; give it that extension', { file });
  }
  if (existsSync(file) && !flags.force) throw new InputError('this file exists; add --force to replace it', { file });
  const built = await builtProgram(flags.command ?? [], flags, warn, cleanUps);
  const placed = surrounded(copyingCaseFiles(built.program, { file }), readSurroundings(disk, { file }, warn));
  const program = flags.ignoreColour ? withoutColour(placed) : placed;
  if (!program.showsTurns) throw new SetupError(`this program's turns can't be seen here; see "questjudge doctor"`);

  const [source, limits] = [stdinSource(), limitsOf(flags)];
  if (source.isTerminal) remark('Recording. Press Ctrl-D at a prompt to end the input and save.');
  const run = withoutIdleEnd(
    await converse(program, source, displayFor(source, true), limits, { passesEndOfInput: true }),
  );
  if (endsInput(run)) await print(run.closing);
  const { end, turns } = run;
  if (end.kind === 'not-judged') throw new SetupError(end.reason);
  for (const line of errorLines(end)) remark(line);
  if (end.kind !== 'waiting' && !isDeliberate(end, run.closing)) {
    throw new ProgramError(`${endMessage(end, limits)} Nothing was saved.`);
  }
  const saved = asSaved(run);
  if (end.kind === 'waiting' && saved.closing === '' && turns.every(({ output }) => output === '')) {
    throw new ProgramError('the program printed nothing while it read; keep its case as an .in and an .out file');
  }
  writeAtomically(file, writeMarked({ ...saved, seed: flags.seed }));
  remark(`Saved ${counted(turns.length, 'turn')} in ${file}`);
}

export function addCommand(program: Command, given: readonly string[]): void {
  const command = program
    .command('record')
    .usage('FILE [options] -- COMMAND...')
    .summary('play a program, and save the dialogue as a case')
    .description('Play a program, and save the dialogue as a marked transcript. Piped answers are played for you.')
    .argument('[file...]', 'the .transcript file to write')
    .option('--force', 'replace the file if it exists');
  withCommandFlags(command)
    .addHelpText(
      'after',
      examples(
        'questjudge record brew.transcript -- python3 feud.py',
        'questjudge record brew.transcript -- ./feud < answers.in',
      ),
    )
    .action(async (all: string[], flags: RecordFlags) => {
      const [[file, ...others], command] = splitAtCommand(all, given);
      if (file === undefined || others.length > 0 || command === undefined) {
        throw new InputError('record needs one file and a command; write "questjudge record FILE -- COMMAND"');
      }
      const cleanUps: CleanUps = [];
      try {
        await record(file, { ...flags, command }, cleanUps);
      } finally {
        for (const cleanUp of cleanUps) cleanUp();
      }
    });
}
