import { c, cpp } from './languages/c.js';
import { go } from './languages/go.js';
import { java } from './languages/java.js';
import { javascript, typescript } from './languages/javascript.js';
import type { Language, Toolchain } from './languages/language.js';
import { python } from './languages/python.js';

export type { LanguageId } from './languages/language.js';

/** To add a language, write its row in `languages/` and list it here. */
export const LANGUAGES: readonly Language[] = [python, go, javascript, typescript, c, cpp, java];

const toolchains = new Map<string, Promise<Toolchain | undefined>>();

/** A language's toolchain, which is looked for once. */
export function toolchainOf(language: Language): Promise<Toolchain | undefined> {
  const key = `${language.id} ${process.env.PATH}`;
  const toolchain = toolchains.get(key) ?? language.findToolchain();
  toolchains.set(key, toolchain);
  return toolchain;
}
