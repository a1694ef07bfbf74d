import { type Dialogue, EXITED, inputOf } from '../dialogue/dialogue.js';
import type { Limits, Program, Run } from '../dialogue/program.js';
import { InputError } from '../text/errors.js';
import { readBytes, writeAtomically } from '../text/files.js';
import type { Case, CaseFile } from '../transcript/case.js';
import { updatedBytes } from '../transcript/update-case.js';
import { compare, type Difference, verdictOfEnd } from './compare.js';
import { explain, wrongLine } from './explain.js';
import { type Judged, judgeTurns } from './play.js';
import type { CaseResult } from './result.js';
import { type Rules, Standard } from './standard.js';
import { asSaved } from './stretch.js';
import { type ValidatorFlags, validate } from './validator.js';

export interface CaseSettings {
  readonly program: Program;
  readonly limits: Limits;
  readonly rules: Rules;
  readonly acceptsWording: boolean;
  readonly updates: boolean;
  /** Reads the case as it would be if its file held these bytes. */
  readonly reread: (bytes: Buffer) => Promise<Case>;
}

function standardOf({ dialogue, form }: Case, rules: Rules): Standard {
  return new Standard(dialogue, { ...rules, isPasted: form === 'pasted' });
}

async function play(subject: Case, { program, limits, rules }: CaseSettings): Promise<Judged> {
  const standard = standardOf(subject, rules);
  if (subject.form !== 'pair') return judgeTurns(program, standard, limits);
  const run = await program.play({ kind: 'whole', input: subject.input }, limits);
  return { ...compare(run, standard), run, isInferred: false };
}

/** The dialogue to save in place of a case's, or why the run can't be saved. */
function replacement({ dialogue, form }: Case, { run, verdict, isInferred }: Judged): Dialogue | string {
  if (verdict !== 'WA' && verdict !== 'PE') return 'the program did not finish normally';
  if (isInferred) return "the program's turns can't be seen";
  if (run.turns.length < dialogue.turns.length) return 'some of its input would be lost';
  const saved = asSaved(run);
  if (dialogue.end.kind === 'exited' || form !== 'marked') return saved;
  // The case did not ask for the program to end, and still doesn't.
  return { ...saved, closing: saved.closing.replace(/[^\n]$/, '$&\n'), end: dialogue.end };
}

/** Rewrites a case, unless the run would then still fail it. Gives the reason if it does not. */
async function update(subject: Case, judged: Judged, { reread, rules }: CaseSettings): Promise<string | undefined> {
  const dialogue = replacement(subject, judged);
  if (typeof dialogue === 'string') return dialogue;
  const bytes = updatedBytes(subject, dialogue);
  const updated = await reread(bytes).catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
  const isFaithful =
    updated !== undefined &&
    inputOf(updated.dialogue).join('\n') === inputOf(subject.dialogue).join('\n') &&
    compare(judged.run, standardOf(updated, rules)).verdict === 'AC';
  if (!isFaithful) return 'this output would not be read back from it; record a marked transcript instead';
  writeAtomically(subject.file, bytes);
  return undefined;
}

/** Plays one case, and rewrites it if that is asked for. */
export async function checkCase(subject: Case, settings: CaseSettings): Promise<CaseResult> {
  const { name, file, dialogue, lineNumbers } = subject;
  const judged = await play(subject, settings);
  const { verdict, run } = judged;
  const [failure, difference] = [explain(run, dialogue, judged, settings.limits), judged.fault ?? judged.slip];
  if (failure === undefined || difference === undefined) return { name, file, verdict, passed: true };

  const lines = lineNumbers[difference.turn] ?? [];
  const line = lines[difference.index] ?? lines.at(-1) ?? 1;
  if (!settings.updates)
    return { name, file, verdict, passed: verdict === 'PE' && settings.acceptsWording, line, failure };
  const refusal = await update(subject, judged, settings);
  if (refusal === undefined) return { name, file, verdict: 'AC', passed: true, updated: true };
  const message = `${failure.message} The case was not updated, as ${refusal}.`;
  return { name, file, verdict, passed: false, line, failure: { ...failure, message } };
}

function lineAt(text: string, index: number): string | undefined {
  const lines = text.split('\n', index + 2);
  return lines.length === index + 1 && lines[index] === '' ? undefined : lines[index];
}

/** Plays a pair's raw bytes, and judges them as Kattis does. */
export async function validatePair(
  { name, file, inputFile }: Required<CaseFile>,
  flags: ValidatorFlags,
  { program, limits }: Pick<CaseSettings, 'program' | 'limits'>,
): Promise<CaseResult> {
  const answer = readBytes(file);
  const run: Run = await program.play({ kind: 'whole', input: readBytes(inputFile) }, limits);
  const ended = verdictOfEnd(run.end, EXITED);
  const mismatch = validate(answer, run.bytes ?? Buffer.from(run.closing), flags);
  if (ended === undefined && mismatch === undefined) return { name, file, verdict: 'AC', passed: true };

  const { expectedLine: index = 0, actualLine: actualIndex = 0 } = mismatch ?? {};
  const lines = mismatch && { expected: lineAt(answer.toString(), index), actual: lineAt(run.closing, actualIndex) };
  const fault: Difference = { turn: 0, part: 'reply', isWording: false, index, actualIndex, ...lines };
  const failure = ended
    ? explain(run, { turns: [], closing: '', end: EXITED }, { verdict: ended, fault }, limits)
    : wrongLine(run, fault, 'The validator does not accept this output.');
  return { name, file, verdict: ended ?? 'WA', passed: false, line: index + 1, failure };
}
