// Takes a pupil's own trials and main program out of a Python or JavaScript file. Every line keeps its number.
import type { Found } from '../../languages/entry.js';
import type { Source } from '../../languages/language.js';
import type { Assets } from '../../syntax/grammars.js';
import { type TopLevel, type TopStatement, topLevelOf } from '../../syntax/top-level.js';

const MAIN_GUARD = /^if\b.*\b(__name__|require\.main|import\.meta)\b/;
const ENDLESS = /^while[ (]*(True|true|1)\b(?![\s\S]*\bbreak\b)/;
const PRINTS = /^(print\s*\(|console\.)/;
const SETS_UP = /^((module\.)?exports|sys\.setrecursionlimit)\b/;
/** The names of Python's that beginners take for variables. */
const BUILT_INS =
  'all any dict filter float id input int len list map max min next range set sorted str sum tuple type'.split(' ');
const ASKS = /\b(input|prompt|question|readSync)\s*\(|\bsys\.stdin\b|readFileSync\(\s*(0|["']\/dev\/stdin)|\.on\(/;

export interface Definitions extends TopLevel {
  /** The source with only what its functions and classes need. */
  readonly source: Source;
  /** The names at its top level. */
  readonly names: readonly string[];
}

/** The functions that ask for input, by themselves or through another. */
function askingNames(definitions: readonly TopStatement[]): Set<string> {
  const asking = new Set(definitions.flatMap(({ text, declares }) => (ASKS.test(text) ? declares : [])));
  for (const name of asking)
    for (const { reads, declares } of definitions)
      if (reads.includes(name)) for (const own of declares) asking.add(own);
  return asking;
}

/** `sum = total([1, 2])` is a trial that would break `sum(prices)`. `max = 100` is needed if a function only reads it. */
function hidesBuiltIn({ declares }: TopStatement, definitions: readonly TopStatement[]): boolean {
  const isVariable = (name: string): boolean =>
    definitions.some(({ reads }) => reads.includes(name)) &&
    !definitions.some(({ text }) => new RegExp(`(?<![\\w.])${name}\\(`).test(text));
  return declares.some((name) => BUILT_INS.includes(name) && !isVariable(name));
}

/** A call such as `fill_table()`: it has no arguments, its result is unused, and its function prints nothing. */
function isSetUp({ text }: TopStatement, definitions: readonly TopStatement[]): boolean {
  const name = /^(\w+)\(\);?$/.exec(text)?.[1] ?? '';
  const called = definitions.find(({ declares }) => declares.includes(name));
  return called !== undefined && !/^(main|test)/i.test(name) && !/\b(print|console|assert)\b/.test(called.text);
}

/**
 * Beside the definitions, it keeps what they need: a table of prices, and the loop or the call that fills it.
 * `print(total([1, 2]))` goes, and so does whatever asks for input.
 */
function neededAmong(statements: readonly TopStatement[], readElsewhere: readonly string[]): Set<TopStatement> {
  const definitions = statements.filter(({ isDefinition }) => isDefinition);
  const [own, asking] = [definitions.flatMap(({ declares }) => declares), askingNames(definitions)];
  const modules = definitions.flatMap(({ text, reads }) => (/^(import|from)\b/.test(text) ? reads : []));
  const candidates = statements.filter(
    (statement) =>
      ![MAIN_GUARD, ENDLESS, ASKS, PRINTS].some((it) => it.test(statement.text)) &&
      !statement.calls.some((callee) => asking.has(callee)) &&
      !hidesBuiltIn(statement, definitions),
  );
  // `math.sqrt(4)` changes nothing of `math`, and `Jar.empty()` is a trial of `Jar`.
  const isSetting = ({ changes, calls }: TopStatement, name: string): boolean =>
    changes.includes(name) && !(calls.includes(name) && [...own, ...modules].includes(name));
  const isHarmless = ({ calls, declares, holdsDefinition, text }: TopStatement): boolean =>
    holdsDefinition ||
    SETS_UP.test(text) ||
    (calls.length === 0 && declares.length > 0 && !/^(for|while)\b/.test(text));
  const kept = new Set([
    ...definitions,
    ...candidates.filter((each) => isHarmless(each) || isSetUp(each, definitions)),
  ]);
  const needed = new Set([...own, ...readElsewhere, ...definitions.flatMap(({ reads }) => reads)]);
  for (const name of needed) {
    for (const statement of candidates.filter((each) => isSetting(each, name))) {
      kept.add(statement);
      for (const read of statement.reads) needed.add(read);
    }
  }
  return kept;
}

/** A statement that may fail, as `size = len(words)` does once `words = input().split()` has gone. */
function guarded({ text, line, reads, declares }: TopStatement, isPython: boolean): string {
  if (reads.every((name) => declares.includes(name)) && !/^\S+\s*[-+*/]=/.test(text)) return text;
  if (!isPython) return `try { ${text.replace(/^(const|let)\b/, 'var')} } catch {}`;
  return `_questjudge_attempt(${JSON.stringify(text)}, ${line}${text.replace(/[^\n]/g, '')})`;
}

/** `others` are the program's other files, which may read its variables. */
async function definitionsOf(
  assets: Assets,
  { language }: Pick<Found, 'language'>,
  source: Source,
  others: readonly Source[],
): Promise<Definitions> {
  const topLevel = await topLevelOf(assets, language.id, source);
  const isPython = language.id === 'python';
  const imported = others.flatMap(({ text }) => text.match(/(?<=\.|import\b.*)[\p{L}_$][\p{L}\d_$]*/gu) ?? []);
  const kept = neededAmong(topLevel.statements, imported);
  const text = topLevel.statements.reduceRight((rest, statement) => {
    const { start, end, isDefinition } = statement;
    if (isDefinition) return rest;
    // In Python, `a = 1; print(a)` must not become `a = 1; `.
    const isShared =
      /;[ \t]*$/.test(rest.slice(Math.max(0, start - 9), start)) || /^[ \t]*;/.test(rest.slice(end, end + 9));
    const blank = (isPython ? (isShared ? 'pass' : '') : ';') + statement.text.replace(/[^\n]/g, '');
    return rest.slice(0, start) + (kept.has(statement) ? guarded(statement, isPython) : blank) + rest.slice(end);
  }, source.text);
  const names = topLevel.statements.filter((each) => kept.has(each)).flatMap(({ declares }) => declares);
  return { ...topLevel, source: { ...source, text }, names: [...new Set(names)] };
}

/** Each of a program's files, in their order. */
export async function allDefinitionsOf(assets: Assets, found: Found, sources = found.sources): Promise<Definitions[]> {
  const all: Definitions[] = [];
  for (const source of sources) {
    const others = found.sources.filter((other) => other !== source);
    all.push(await definitionsOf(assets, found, source, others));
  }
  return all;
}
