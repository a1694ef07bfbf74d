import { readFileSync } from 'node:fs';
import { Language, Parser } from 'web-tree-sitter';
import { SOURCE_LANGUAGES, type SourceLanguage } from '../../exercise/source-rule.js';
import { packageFile } from '../../text/package-files.js';
import { Heap } from './heap.js';

/** A language, ready to be parsed. */
export interface Grammar {
  readonly name: SourceLanguage;
  readonly language: Language;
  readonly heap: Heap;
}

let runtime: Promise<Heap> | undefined;
const grammars = new Map<SourceLanguage, Promise<Grammar>>();

export function isSourceLanguage(language: string): language is SourceLanguage {
  return SOURCE_LANGUAGES.some((known) => known === language);
}

/** Loads a language's grammar the first time that it is wanted. */
export function loadGrammar(name: SourceLanguage): Promise<Grammar> {
  const grammar = grammars.get(name) ?? readGrammar(name);
  grammars.set(name, grammar);
  return grammar;
}

async function readGrammar(name: SourceLanguage): Promise<Grammar> {
  runtime ??= startRuntime();
  const heap = await runtime;
  const language = await Language.load(readFileSync(packageFile('dist/wasm', `tree-sitter-${name}.wasm`)));
  return { name, language, heap };
}

async function startRuntime(): Promise<Heap> {
  const heap = new Heap();
  await Parser.init({
    locateFile: (file: string) => packageFile('dist/wasm', file),
    wasmMemory: heap,
    // All that it prints is thrown as well.
    printErr: () => {},
  });
  return heap;
}
