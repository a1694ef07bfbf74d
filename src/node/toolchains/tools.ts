// How this machine builds and runs a language.
import type { Selection } from '../../core/languages/language.js';
import type { Quirks, Staged } from '../../portable/quirks.js';

export interface Toolchain {
  /** The compiler's or interpreter's real path. */
  readonly executable: string;
  readonly version: string;
  /** What the sandbox must show for it to work. */
  readonly visible: readonly string[];
  /** For Python: the path by which it finds its virtual environment, which the real path doesn't. */
  readonly command?: string;
  /** For Python: the folders of its installed packages, and the name of every module that it can import. */
  readonly packages?: readonly string[];
  readonly modules?: readonly string[];
}

/** A command, with all that it needs. */
export interface Job {
  readonly command: readonly string[];
  /** Where it runs: inside `work`, or for a build inside the folder of staged files, unless it is absolute. */
  readonly folder?: string;
  /** The toolchain's own paths. */
  readonly visible?: readonly string[];
  /** Files and folders of ours, which appear by these names in `tools`. */
  readonly tools?: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>>;
}

/** A submission's folders, as a job sees them. `work` is a fresh copy of its files, and only a build may write to `build`. */
export interface JobPaths {
  path(folder: 'work' | 'build' | 'tools', name: string): string;
  readonly temporary: string;
}

export interface Way {
  readonly build: Job;
  readonly run: Job;
  /** The same without the checks that `build` puts in, for a run that is too slow with them. */
  readonly plain?: Pick<Way, 'build' | 'run'>;
  /** For a program that fails. The lines of its output that match `warning` are shown to the pupil. */
  readonly lint?: { readonly job: Job; readonly warning: RegExp };
}

/** How to build and run one program. */
export interface Recipe {
  readonly staged: readonly Staged[];
  /** Alternatives: the first build that succeeds is run. If none does, the first one's errors are reported. */
  readonly ways: readonly Way[];
}

export type RecipeMaker = (selection: Selection, toolchain: Toolchain, paths: JobPaths) => Recipe | Promise<Recipe>;

/** Where a user's own program is built, outside the sandbox. The paths are absolute. */
export interface ContestBuild {
  /** The folder that the sources came from. */
  readonly home: string;
  /** The user's flags for C and C++, and the folder from which a path in them leads. */
  readonly flags: readonly string[];
  readonly cwd: string;
}

/** A row of the table of toolchains. */
export interface Tools extends Quirks {
  /** Missing for Python, which our launcher runs. */
  readonly recipe?: RecipeMaker;
  /** How a contest judge builds it, if not by `recipe`. */
  readonly contestRecipe?: (build: ContestBuild) => RecipeMaker;
  /** How to get the toolchain. */
  readonly install: string;
  /** `searchPath` replaces PATH, for a language that a machine often has several copies of. */
  readonly findToolchain: (searchPath?: string) => Promise<Toolchain | undefined>;
  /** A program that prints `name? `, reads a line and greets it, which shows that the toolchain works. */
  readonly sample: Staged;
  /** Why the program can't be judged here, whether or not it is right. */
  readonly obstacle?: (selection: Selection) => string | undefined;
  /** The environment fault that may explain a failed build, with what to do about it. */
  readonly buildFault?: (errors: string, selection: Selection, toolchain: Toolchain) => string | undefined;
  /** The environment fault that may explain a crash. As for `cutShort`, check `errors` against the source, and never quote them. */
  readonly crashFault?: (errors: string, selection: Selection, toolchain: Toolchain) => string | undefined;
}
