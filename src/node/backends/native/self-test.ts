// Tells a broken toolchain from a wrong program.

import { type Backend, type BuildFailure, notJudged, type PrepareOptions } from '../../../core/backends/backend.js';
import { DEFAULT_LIMITS } from '../../../core/dialogue/program.js';
import { findProgram } from '../../../core/languages/entry.js';
import type { InstalledLanguage } from '../../../core/languages/language.js';
import { fileOf } from '../../../portable/working-copy.js';
import { toolsOf } from '../../toolchains/toolchains.js';
import { build } from './build.js';

const selfTests = new Map<string, Promise<string | undefined>>();

/** Builds and plays a language's sample. Returns what is wrong, if anything is. */
export async function testLanguage(
  language: InstalledLanguage,
  options: PrepareOptions,
  prepare: Backend<InstalledLanguage>['prepare'] = build,
): Promise<string | undefined> {
  const found = findProgram([fileOf(toolsOf(language).sample)]);
  const built = found && (await prepare({ ...found, language }, options).catch(notJudged));
  if (built === undefined || built.kind === 'not-judged') return built?.reason;
  const broken = (cause: string): string =>
    `${language.name} does not work here, even for a right program (${cause.trim().split('\n')[0]}); ${toolsOf(language).install}`;
  if (built.kind === 'not-compiled') return broken(built.errors);
  const script = built.program.showsTurns
    ? ({ kind: 'turns', input: ['Ada'] } as const)
    : ({ kind: 'whole', input: 'Ada\n' } as const);
  const { turns, closing, end } = await built.program.play(script, DEFAULT_LIMITS);
  await built.dispose();
  if (`${turns[0]?.output ?? ''}${closing}` === 'name? hello Ada\n') return undefined;
  return broken(('errors' in end && end.errors) || ('reason' in end && end.reason) || 'its output was wrong');
}

/** As {@link testLanguage}, but tried only once. */
export function whyBroken(language: InstalledLanguage, options: PrepareOptions): Promise<string | undefined> {
  const key = `${language.id} ${options.sandbox} ${options.dropsRoot} ${process.env.PATH}`;
  const test = selfTests.get(key) ?? testLanguage(language, options);
  selfTests.set(key, test);
  return test;
}

/** Keeps a pupil's failure only if the language's sample program works here. Otherwise the program is not judged. */
export async function unlessBroken<T>(
  language: InstalledLanguage,
  options: PrepareOptions,
  failure: T,
): Promise<T | BuildFailure> {
  const reason = await whyBroken(language, options);
  return reason === undefined ? failure : notJudged(reason);
}
