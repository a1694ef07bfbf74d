import type { SourceLanguage } from '../../exercise/source-rule.js';

type Spelling = (words: readonly string[]) => string;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const snakeCase: Spelling = (words) => words.join('_');
const pascalCase: Spelling = (words) => words.map(capitalised).join('');
const camelCase: Spelling = ([first = '', ...rest]) => first + pascalCase(rest);
const privateMethod: Spelling = (words) => `#${camelCase(words)}`;

const CUSTOMS: Readonly<Record<SourceLanguage, readonly Spelling[]>> = {
  python: [snakeCase],
  go: [camelCase, pascalCase],
  javascript: [camelCase, pascalCase, privateMethod],
  typescript: [camelCase, pascalCase, privateMethod],
  c: [snakeCase, camelCase, pascalCase],
  cpp: [snakeCase, camelCase, pascalCase],
  java: [camelCase, pascalCase],
};

/** A subprogram's name as the teacher wrote it, and as the language's customs would spell it. */
export function spellings(name: string, language: SourceLanguage): ReadonlySet<string> {
  const words = name.split(/_|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
  return new Set([name, ...CUSTOMS[language].map((spell) => spell(words))]);
}
