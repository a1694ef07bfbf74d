import { join } from 'node:path';
import { missingModule } from '../../core/languages/python-imports.js';
import { minorOf } from '../../core/languages/versions.js';
import { PYTHON_QUIRKS } from '../../portable/quirks.js';
import { aptHint, ask, locate, namesIn, ownLibraries } from './find-tools.js';
import type { Toolchain, Tools } from './tools.js';

const OLDEST_MINOR = 8;
/** The installer for Windows puts only `py` on the PATH, unless it is told otherwise. */
const COMMANDS = ['python3', 'python', ...(process.platform === 'win32' ? ['py'] : [])];
/** Only paths inside site-packages are shown to pupils. A .pth file may add others, such as the teacher's own project. */
const QUESTION = `import os, site, sys
sites = tuple(site.getsitepackages() + [site.getusersitepackages()])
packages = [path for path in sys.path if path.startswith(sites)]
standard = [path for path in sys.path[1:] if path.startswith(os.path.dirname(os.__file__)) and path not in packages]
print(os.path.realpath(sys.executable), sys.executable, sys.version.split()[0], sys.base_prefix, sep="\\n")
for names in standard, packages, sys.builtin_module_names: print(*names, sep="\\t")`;

async function findToolchain(searchPath?: string): Promise<Toolchain | undefined> {
  for (const program of COMMANDS.flatMap((name) => locate(name, searchPath) ?? [])) {
    // Windows starts an alias or a .bat file through cmd.exe, which would cut an argument at its first line end.
    const answer = await ask(program, ['-E', '-X', 'utf8', '-'], { input: QUESTION });
    const [executable = '', command = '', version = '', base = '', ...lists] = answer?.split(/\r?\n/) ?? [];
    if (minorOf(version) < OLDEST_MINOR) continue;
    const [standard = [], packages = [], builtIn = []] = lists.map((list) => list.split('\t').filter(Boolean));
    const folders = [...standard, ...packages];
    const modules = [...builtIn, ...folders.flatMap(namesIn).map((name) => name.replace(/\..*/, ''))];
    // A virtual environment may hold a copy of the interpreter, which finds the rest of Python through this file.
    const settings = join(executable, '../../pyvenv.cfg');
    const libraries = [executable, join(base, 'bin/python')].flatMap(ownLibraries);
    return {
      executable,
      command,
      version,
      packages,
      modules,
      visible: [executable, settings, ...libraries, ...folders],
    };
  }
  return undefined;
}

export const pythonTools: Tools = {
  install: `install Python 3.${OLDEST_MINOR} or later${aptHint('python3')}`,
  sample: { name: 'hello.py', text: 'print("hello", input("name? "))\n' },
  findToolchain,
  ...PYTHON_QUIRKS,
  crashFault(errors, selection, { modules = [] }) {
    const name = missingModule(errors, selection, modules);
    if (name === undefined) return undefined;
    return `the program needs the module ${name}, which this machine's Python lacks; install it, or run the program yourself`;
  },
};
