import type { Remarks } from '../remarks.js';
import type { Tree } from '../syntax.js';
import { type Part, parts } from './frames.js';
import { assemble } from './main-program.js';
import { GivenUp, Parser } from './parser.js';
import type { Token } from './scan.js';
import { Vocabulary } from './vocabulary.js';

/** Bounds the work of reading a file again and again. */
const MAX_TOKENS_READ = 2_000_000;

function partsOrNothing(parser: Parser): Part[] {
  try {
    return parts(parser);
  } catch (error) {
    if (error instanceof GivenUp) return [];
    throw error;
  }
}

/** The tree, unless there are errors. Each `ELSE IF` that turns out to have its own ENDIF takes another reading. */
export function parse(tokens: readonly Token[], remarks: Remarks): Tree | undefined {
  const vocabulary = new Vocabulary(tokens);
  const nestedIfs = new Set<number>();
  for (;;) {
    const parser = new Parser(tokens, vocabulary, nestedIfs);
    const found = partsOrNothing(parser);
    if (parser.ifToNest !== undefined && nestedIfs.size * tokens.length < MAX_TOKENS_READ) {
      nestedIfs.add(parser.ifToNest);
      continue;
    }
    // An unclosed text swallows the rest of its line, and what is then missing there is no news.
    const spoilt = new Set(remarks.errors.map(({ line }) => line));
    for (const error of parser.remarks.errors) if (!spoilt.has(error.line)) remarks.errors.push(error);
    for (const warning of parser.remarks.warnings) remarks.warnings.push(warning);
    return remarks.errors.length === 0 ? assemble(found, remarks) : undefined;
  }
}
