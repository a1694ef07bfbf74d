// Builds bubblewrap's command line. Nothing is visible inside unless it is named here or by the caller.
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { release } from 'node:os';
import { dirname } from 'node:path';
import { MIB } from '../../../../portable/recording.js';
import { packageFile } from '../../../files/package-files.js';
import { locate } from '../../../toolchains/find-tools.js';
import type { Launch } from '../process/launch.js';
import { readProc } from '../process/proc.js';

/** What a command sees and may use in the sandbox. */
export interface Confinement {
  /** Files and folders of the machine, read-only and at their own paths. Those that don't exist are left out. */
  readonly visible: readonly string[];
  /** Folders to blank out, should they lie inside a visible one. */
  readonly hidden: readonly string[];
  /** Further mounts, from a path on the machine to one inside. */
  readonly binds: readonly { readonly from: string; readonly to: string; readonly isWritable?: boolean }[];
  /** Empty, private folders in memory, each capped at `scratchMib`. */
  readonly scratch: readonly string[];
  readonly scratchMib: number;
  readonly maxProcesses: number;
  /** Who it runs as if we are root. See `nextUser`. */
  readonly user: number;
  readonly env: Readonly<Record<string, string>>;
  /** The command is process 1, which nothing else inside can signal. It must reap orphans. */
  readonly isInit: boolean;
  /** The path of a file that holds a `systemCallFilter`. */
  readonly filter: string;
}

const MAX_FILE_BYTES = 1024 * MIB;
const MAX_OPEN_FILES = 1024;
const USERS_PER_PROCESS = 256;

let usersGiven = 0;

/** The limit on processes is counted by user and ignores root, so each submission gets an unused user id. */
export function nextUser(): number {
  usersGiven += 1;
  const serial = process.pid * USERS_PER_PROCESS + (usersGiven % USERS_PER_PROCESS);
  // A container may have only 65,536 ids.
  return readProc('/proc/self/uid_map').includes('4294967295') ? 2 ** 29 + serial : 60_001 + (serial % 5000);
}

/** An /etc/passwd that holds only whoever runs in the sandbox. */
export function passwdFor(name: string, user: number, home: string): string {
  const [uid, gid] = process.getuid?.() === 0 ? [user, user] : [process.getuid?.(), process.getgid?.()];
  return `${name}:x:${uid}:${gid}:${name}:${home}:/bin/sh\n`;
}

/** The shell's tools, shared libraries and time zones: never all of /usr, where a class or this package may be kept. */
function systemPaths(): string[] {
  const machine = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
  const multiarch = `lib/${machine}-linux-gnu`;
  const libraries = existsSync(`/usr/${multiarch}`) ? [multiarch, `lib/ld-linux-${machine}.so.1`] : ['lib'];
  const folders = ['bin', 'lib64', ...libraries].flatMap((name) => [`/usr/${name}`, `/${name}`]);
  return [...folders, '/etc/ld.so.cache', '/etc/alternatives', '/usr/lib/locale/C.utf8', '/usr/share/zoneinfo'];
}

function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** The parent folder is made first, because bubblewrap would make it readable only by root. */
function mount(option: string, from: string, to: string): string[] {
  return ['--dir', dirname(to), option, from, to];
}

function mountArguments({ visible, hidden }: Confinement): string[] {
  const links = ['/bin', '/lib', '/lib64'].filter((path) => existsSync(path) && lstatSync(path).isSymbolicLink());
  const wanted = [...new Set([...systemPaths(), ...visible])].filter(
    (path) => existsSync(path) && !links.some((link) => isInside(path, link)),
  );
  const mounts = wanted.filter((path) => !wanted.some((other) => other !== path && isInside(path, other)));
  const secrets = [packageFile(), ...hidden, ...mounts.map((path) => `${path}/node_modules`)]
    .filter(existsSync)
    .map((path) => realpathSync(path))
    .filter((path) => lstatSync(path).isDirectory());
  const blanks = mounts.flatMap((place) => {
    const real = realpathSync(place);
    return secrets.filter((path) => isInside(path, real)).map((path) => place + path.slice(real.length));
  });
  return [
    ...links.flatMap((link) => ['--symlink', readlinkSync(link), link]),
    ...mounts.flatMap((path) => mount('--ro-bind', path, path)),
    ...[...new Set(blanks)]
      .filter((path) => !blanks.some((other) => other !== path && isInside(path, other)))
      .flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
  ];
}

/** Before Linux 5.14 the limit counts a user's processes outside the sandbox too, and so would stop everything. */
function countsProcessesApart(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

/** The command in the sandbox. Root keeps its rights while mounting, so that an interpreter in its home is usable. */
export function sandboxed(command: readonly string[], confinement: Confinement): Launch {
  const { binds, scratch, scratchMib, maxProcesses, user, env, isInit, filter } = confinement;
  const isRoot = process.getuid?.() === 0;
  const rights = isRoot
    ? ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID']
    : ['--unshare-user'];
  const demotion = ['setpriv', `--reuid=${user}`, `--regid=${user}`, '--clear-groups', '--inh-caps=-all'];
  const processLimit = isRoot || countsProcessesApart() ? [`--nproc=${maxProcesses}`] : [];
  return {
    // Empty, because the program can read the environment of bubblewrap's own process.
    env: {},
    cwd: '/',
    isSandboxed: true,
    command: [
      ...['/bin/sh', '-c', 'exec "$@" 9<"$0"', filter, locate('bwrap') ?? 'bwrap', '--seccomp', '9'],
      ...['--unshare-ipc', '--unshare-pid', '--unshare-net', '--unshare-uts', '--unshare-cgroup-try', ...rights],
      ...['--die-with-parent', '--new-session', '--hostname', 'sandbox', ...(isInit ? ['--as-pid-1'] : [])],
      ...['--clearenv', ...Object.entries(env).flatMap((entry) => ['--setenv', ...entry])],
      ...['--proc', '/proc', '--dev', '/dev'],
      ...scratch.flatMap((path) => ['--perms', '0777', '--size', String(scratchMib * MIB), '--tmpfs', path]),
      ...mountArguments(confinement),
      ...binds.flatMap(({ from, to, isWritable }) => mount(isWritable ? '--bind' : '--ro-bind', from, to)),
      ...['--remount-ro', '/dev', '--remount-ro', '/', '--'],
      ...(isRoot ? demotion : []),
      ...['prlimit', ...processLimit, '--core=0', `--fsize=${MAX_FILE_BYTES}`, `--nofile=${MAX_OPEN_FILES}`, '--'],
      ...command,
    ],
  };
}
