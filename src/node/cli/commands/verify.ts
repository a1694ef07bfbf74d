import type { Command } from 'commander';
import type { Assignment } from '../../../core/exercise/assignment.js';
import type { SchemeOptions } from '../../../core/marking/options.js';
import { jsonOf } from '../../../core/report/json.js';
import { ownQuestionsText } from '../../../core/report/marks/text.js';
import { strengthText } from '../../../core/report/strength.js';
import { joinLines } from '../../../core/text/lines.js';
import { visible } from '../../../core/text/words.js';
import { isPackage } from '../../check/pairs/find-package.js';
import { isZip } from '../../check/pairs/zips.js';
import { isExerciseFolder, nameOfFolder } from '../../exercise/locate.js';
import { loadNamedAssignment } from '../../exercise/named.js';
import { type Verified, verifyExercise } from '../../marking/verify.js';
import { checkSummary } from '../../report/check/summary.js';
import { askAboutInputs } from '../ask-about-inputs.js';
import { backendOption } from '../backend-option.js';
import { examples, formatOption, jobsOption, seedOption } from '../options.js';
import { exitCodeOf, printCase } from '../output/cases.js';
import { stdoutColours } from '../output/colour.js';
import { print, remark } from '../output/print.js';
import { progressBar } from '../output/progress.js';

interface VerifyFlags extends SchemeOptions {
  readonly format: 'text' | 'json';
}

/** What the JSON holds. With several tasks, each has its own strength. */
interface VerifyResult extends Pick<Verified, 'cases' | 'questions'>, Partial<Pick<Verified, 'strength'>> {
  readonly tasks?: readonly (Pick<Verified, 'strength'> & { readonly id: string })[];
}

/** Asks the exercise's questions if there is someone to answer, tests it, and prints the result if that is text. */
async function verifyOne(exercise: string, flags: VerifyFlags): Promise<Verified> {
  const isText = flags.format === 'text';
  if (isText && process.stdout.isTTY && process.stdin.isTTY) await askAboutInputs(exercise, flags);
  let progress: ReturnType<typeof progressBar> | undefined;
  const onMutant = (total: number): void => {
    progress ??= progressBar('Trying bugs', total);
    progress.advance();
  };
  const verified = await verifyExercise(exercise, { ...flags, onWarning: remark, onMutant }).finally(() =>
    progress?.clear(),
  );
  const { cases, drawnFrom, questions, strength, hasSeveralFiles } = verified;
  for (const result of cases) await printCase(result, isText);
  if (!isText) return verified;
  await print(checkSummary(cases));
  for (const sentences of [drawnFrom, strength ? strengthText(strength, hasSeveralFiles) : []])
    if (sentences.length > 0) await print(`\n${joinLines(sentences.map(visible))}`);
  if (questions.length > 0) await print(`\n${ownQuestionsText(questions, stdoutColours())}`);
  return verified;
}

/** Each task under its title. Their cases and questions are given together, each with its task. */
async function verifyTasks({ tasks }: Assignment, flags: VerifyFlags): Promise<VerifyResult> {
  const results: (Verified & { readonly id: string })[] = [];
  for (const { id, exercise } of tasks) {
    const heading = `${results.length > 0 ? '\n' : ''}${stdoutColours().bold(visible(exercise.title))}\n`;
    if (flags.format === 'text') await print(heading);
    results.push({ id, ...(await verifyOne(nameOfFolder(exercise.folder), flags)) });
  }
  return {
    cases: results.flatMap(({ id, cases }) => cases.map((each) => ({ ...each, name: `${id}/${each.name}` }))),
    questions: results.flatMap(({ id, questions }) => questions.map((each) => ({ ...each, task: id }))),
    tasks: results.map(({ id, strength }) => ({ id, strength })),
  };
}

async function verifyProblem(path: string, { format, jobs }: VerifyFlags): Promise<VerifyResult> {
  const { verifyPackage } = await import('../../check/pairs/verify-package.js');
  const cases = await verifyPackage(path, { jobs, onWarning: remark }, (each) => printCase(each, format === 'text'));
  if (format === 'text') await print(checkSummary(cases));
  return { cases, questions: [] };
}

function verifyNamed(name: string, flags: VerifyFlags): Promise<VerifyResult> {
  if (isZip(name) || (isPackage(name) && !isExerciseFolder(name))) return verifyProblem(name, flags);
  const assignment = loadNamedAssignment(name, () => {});
  return assignment.hasTasks ? verifyTasks(assignment, flags) : verifyOne(name, flags);
}

export async function verify(exercise: string, flags: VerifyFlags): Promise<void> {
  const { cases, questions, strength, tasks } = await verifyNamed(exercise, flags);
  process.exitCode = exitCodeOf(cases);
  const passed = cases.every((each) => each.passed);
  if (flags.format === 'json') await print(jsonOf({ version: 1, passed, cases, questions, strength, tasks }));
}

export function addCommand(program: Command): void {
  program
    .command('verify')
    .summary('test an exercise before anyone is marked on it')
    .description(
      'Test that the model answer agrees with the cases and with itself, and that each sample solution gets its verdict. Then say how strong the tests are, and ask whether the task covers the inputs that they need. For a Kattis package, test that each submission gets the verdict of its folder, with no sandbox.',
    )
    .argument('<exercise>', "a built-in's name, an exercise's folder, or a problem package")
    .addOption(formatOption('text', 'json'))
    .addOption(jobsOption('solutions are marked'))
    .addOption(seedOption('the seed of the generated tests'))
    .addOption(backendOption())
    .option('--no-sandbox', 'run the programs unprotected')
    .addHelpText('after', examples('questjudge verify feud', 'questjudge verify ./ticket'))
    .action(verify);
}
