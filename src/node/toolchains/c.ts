import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { includes, isHeader } from '../../core/languages/c.js';
import { captures } from '../../core/languages/code.js';
import type { Selection, Source } from '../../core/languages/language.js';
import { tooOld } from '../../core/languages/versions.js';
import { aptHint, ask, locate, ownLibraries } from './find-tools.js';
import type { ContestBuild, RecipeMaker, Toolchain, Tools, Way } from './tools.js';

const C_FLAGS = ['-x', 'c'];
const CPP_FLAGS = ['-std=gnu++2a', '-x', 'c++'];
const LIBRARIES = ['-lm', '-pthread'];
/** Gives a variable that was never set a fixed, odd value. GCC has it from this version. */
const FILL_UNSET = '-ftrivial-auto-var-init=pattern';
const FIRST_TO_FILL = 12;
/** Turns off the passes by which GCC may give an unset `int total;` a helpful value, and so hide the bug. */
const KEEP_UNSET = ['ccp', 'fre', 'copy-prop', 'dominator-opts'].map((pass) => `-fno-tree-${pass}`);
const UNSET_WARNING = /^[^/].*: warning: .*\[-W[\w-]*uninitialized\]$/;
const UNBUFFER = 'questjudge-unbuffer';
const UNBUFFER_C = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`;
const UNBUFFER_CPP = `#include <iostream>
${UNBUFFER_C}static const bool isUnbuffered = (std::cout << std::unitbuf, true);
`;

async function findCompiler(...programs: string[]): Promise<Toolchain | undefined> {
  const executable = programs.map((program) => locate(program)).find(Boolean);
  const version = executable && (await ask(executable, ['-dumpfullversion', '-dumpversion']));
  if (!executable || !version) return undefined;
  const real = realpathSync(executable);
  const parts = ['bin', 'include', 'lib/gcc', 'lib/gcc-cross', 'libexec/gcc', 'lib/clang'];
  const visible = [dirname(dirname(real)), '/usr'].flatMap((prefix) => parts.map((part) => join(prefix, part)));
  return { executable, version, visible: [...visible, ...ownLibraries(real), dirname(executable)] };
}

/** On macOS, `gcc` is Clang too. */
function isClang(executable: string): boolean {
  return process.platform === 'darwin' || realpathSync(executable).includes('clang');
}

/** If all the files don't build together, the entry is tried alone: another may be an unfinished draft. */
function unitSets({ entry, sources }: Selection): (readonly Source[])[] {
  const units = sources.filter((each) => !isHeader(each) && !sources.some((other) => includes(other, each)));
  return units.length > 1 ? [units, [entry]] : [[entry]];
}

/** The compiler's arguments for some units. `place` gives the path by which it finds a source. */
function inputsOf(units: readonly Source[], { sources }: Selection, place: (source: Source) => string): string[] {
  const headerFolders = new Set(sources.filter(isHeader).map((header) => `-iquote${posix.dirname(place(header))}`));
  return ['-pipe', '-fmax-errors=10', ...headerFolders, ...units.map(place)];
}

function markingRecipe(language: readonly string[], unbuffer: string): RecipeMaker {
  return (selection, { executable, visible, version }, paths) => {
    const jobs = (units: readonly Source[], name: string, own: readonly string[]): Way => {
      const program = paths.path('build', name);
      const inputs = inputsOf(units, selection, (source) => `./${source.name}`);
      const command = [executable, ...own, '-O1', '-o', program, ...language, ...inputs, UNBUFFER, ...LIBRARIES];
      return { build: { command, visible }, run: { command: [program], visible } };
    };
    const fill = Number.parseInt(version, 10) >= FIRST_TO_FILL ? [FILL_UNSET] : [];
    const keep = isClang(executable) ? [] : KEEP_UNSET;
    const ways = unitSets(selection).map((units) => ({
      ...jobs(units, 'program', ['-w', ...fill, ...keep]),
      plain: jobs(units, 'plain', ['-w']),
      lint: { job: jobs(units, 'linted', ['-Wall', ...keep]).build, warning: UNSET_WARNING },
    }));
    return { staged: [...selection.sources, { name: UNBUFFER, text: unbuffer }], ways };
  };
}

/** A compiler can't read a source that is saved as UTF-16, in which every other byte is 0. */
function isCompilable(file: string): boolean {
  return existsSync(file) && !readFileSync(file).includes(0);
}

/** The path that `__FILE__` and messages show: `sol/a.c` inside `cwd`, and otherwise the full one. */
function pathFrom(cwd: string, file: string): string {
  const path = relative(cwd, file);
  // A compiler would take `-a.c` or `@a.c` for a flag.
  return /^(\.\.|[-@])/.test(path) ? file : path;
}

/**
 * Builds the sources where they are, or their UTF-8 copies if it must. Solutions often share a header, so for
 * `problem/sol/a.cpp`, a `testlib.h` that is found nowhere else is looked for in `problem`.
 */
function contestRecipe(language: readonly string[], { home, flags, cwd }: ContestBuild): RecipeMaker {
  return (selection, { executable }, paths) => {
    const program = paths.path('build', 'program');
    const quiet = flags.some((flag) => flag.startsWith('-W')) ? [] : ['-w'];
    const headers = [`-iquote${join(home, dirname(selection.entry.path))}`, `-idirafter${dirname(home)}`];
    const isInPlace = selection.sources.every(({ path }) => isCompilable(join(home, path)));
    const place = ({ path, name }: Source): string =>
      isInPlace ? pathFrom(cwd, join(home, path)) : paths.path('build', `source/${name}`);
    const ways = unitSets(selection).map((units) => {
      const inputs = inputsOf(units, selection, place);
      const ours = [...quiet, '-O2', '-DONLINE_JUDGE', '-o', program, ...language, ...inputs, ...headers];
      // The user's flags come last, so that they outrank ours. One may name a library, which is not source.
      const command = [executable, ...ours, '-x', 'none', ...flags, ...LIBRARIES];
      return { build: { command, folder: cwd }, run: { command: [program] } };
    });
    return { staged: isInPlace ? [] : selection.sources, ways };
  };
}

function buildFault(errors: string, { sources }: Selection, toolchain: Toolchain): string | undefined {
  const header = /\b(conio\.h|windows\.h|format|print|expected): No such file/i.exec(errors)?.[1];
  // The words could also come from an `#error` line.
  const included = sources.flatMap(({ text }) => captures(text, /#\s*include\s*[<"]([^>"\n]+)/g));
  if (header === undefined || !included.includes(header)) return undefined;
  return header.endsWith('.h')
    ? `the program needs ${header}, which only Windows has; run it there`
    : tooOld('compiler', toolchain);
}

const shared = {
  noise: [[/\S*\bcc\w{6}\.o\b/g, 'program.o']],
  buildFault,
} as const;
export const cTools: Tools = {
  ...shared,
  install: `install GCC${aptHint('gcc')}`,
  sample: {
    name: 'hello.c',
    text: '#include <stdio.h>\nint main(void) { char name[9]; printf("name? "); scanf("%8s", name); printf("hello %s\\n", name); }\n',
  },
  findToolchain: () => findCompiler('gcc', 'cc'),
  recipe: markingRecipe(C_FLAGS, UNBUFFER_C),
  contestRecipe: (build) => contestRecipe(C_FLAGS, build),
};

export const cppTools: Tools = {
  ...shared,
  install: `install G++${aptHint('g++')}`,
  sample: {
    name: 'hello.cpp',
    text: '#include <iostream>\nint main() { std::string name; std::cout << "name? "; std::cin >> name; std::cout << "hello " << name << "\\n"; }\n',
  },
  findToolchain: () => findCompiler('g++', 'c++'),
  recipe: markingRecipe(CPP_FLAGS, UNBUFFER_CPP),
  contestRecipe: (build) => contestRecipe(CPP_FLAGS, build),
};
