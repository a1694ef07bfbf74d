import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { bareCode } from '../../core/languages/code.js';
import { declarationsOf } from '../../core/languages/java.js';
import type { Source } from '../../core/languages/language.js';
import { tooOld } from '../../core/languages/versions.js';
import type { Staged } from '../../portable/quirks.js';
import { aptHint, ask, namesIn, ownLibraries } from './find-tools.js';
import type { RecipeMaker, Toolchain, Tools } from './tools.js';

const NEWER_JAVA =
  /preview feature|symbol:\s+(variable IO$|method (getFirst|getLast|removeFirst|removeLast|reversed)\(\))/m;
/** A small heap that grows on demand, and few threads, whatever the size of the machine. */
const JVM_FLAGS = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-XX:ActiveProcessorCount=1']
  .concat('-Xms32m', '-Xmn16m', '-Xss8m')
  .concat(['file', 'stdout', 'stderr'].map((stream) => `-D${stream}.encoding=UTF-8`));
/** The optimising compiler, and room for deep recursion. */
const CONTEST_FLAGS = [
  ...JVM_FLAGS.filter((flag) => !/^-(XX:TieredStop|Xss)/.test(flag)),
  '-Xss512m',
  '-DONLINE_JUDGE=true',
];

/** The compiler insists that a file be named after its public class. */
function staged(source: Source): Staged {
  const { publicType, types, mainType } = declarationsOf(source);
  const name = mainType === '' ? 'Main' : (publicType ?? types[0] ?? 'Main');
  return { ...source, name: posix.join(posix.dirname(source.name), `${name}.java`) };
}

/** Java 25 lets `main` stand outside a class, and be an instance's method. */
function isOld({ version }: Toolchain): boolean {
  return Number.parseInt(version, 10) < 25;
}

async function findToolchain(): Promise<Toolchain | undefined> {
  const settings = (await ask('java', ['-XshowSettings:properties', '-version'], { stream: 'stderr' })) ?? '';
  const [home, version = ''] = ['home', 'version'].map((key) => new RegExp(`java\\.${key} = (.*)`).exec(settings)?.[1]);
  if (home === undefined || !existsSync(join(home, 'bin', 'javac'))) return undefined;
  const configuration = namesIn('/etc')
    .filter((name) => name.startsWith('java'))
    .map((name) => `/etc/${name}`);
  const executable = join(home, 'bin', 'java');
  return { executable, version, visible: [home, ...configuration, ...ownLibraries(join(home, '..'))] };
}

function recipeFor(runFlags: readonly string[]): RecipeMaker {
  return ({ entry, sources }, { executable, visible }, paths) => {
    const { package: packageName, mainType, types } = declarationsOf(entry);
    const main = [packageName, (mainType ?? types[0]) || 'Main'].filter(Boolean).join('.');
    const [files, classes] = [sources.map(staged), paths.path('build', 'classes')];
    const options = [...JVM_FLAGS.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-proc:none', '-nowarn'];
    const build = [`${executable}c`, ...options, '-d', classes, ...files.map(({ name }) => `./${name}`)];
    const run = [executable, ...runFlags, '-cp', classes, main];
    return { staged: files, ways: [{ build: { command: build, visible }, run: { command: run, visible } }] };
  };
}

export const javaTools: Tools = {
  install: `install a JDK, 11 or later${aptHint('default-jdk-headless')}`,
  sample: {
    name: 'Hello.java',
    text: `class Hello { public static void main(String[] args) {
  System.out.print("name? "); System.out.println("hello " + new java.util.Scanner(System.in).nextLine()); } }\n`,
  },
  findToolchain,
  noise: [[/^ +at .*\bjava\.base\/.*\n/gm, '']],
  recipe: recipeFor(JVM_FLAGS),
  buildFault(errors, { entry }, toolchain) {
    const isCompact = declarationsOf(entry).mainType === '' && declarationsOf(entry).publicType === undefined;
    return isOld(toolchain) && (isCompact || NEWER_JAVA.test(errors)) ? tooOld('Java', toolchain) : undefined;
  },
  crashFault(errors, { entry }, toolchain) {
    // If its `main` is static, Java can't have said this: the program printed the message itself.
    const hasStaticMain = /\bstatic\b[^;{}()=]*\bmain\s*\(/.test(bareCode(entry.text));
    const needsNewer = isOld(toolchain) && !hasStaticMain && errors.startsWith('Error: Main method is not static');
    return needsNewer ? tooOld('Java', toolchain) : undefined;
  },
  contestRecipe: () => recipeFor(CONTEST_FLAGS),
};
