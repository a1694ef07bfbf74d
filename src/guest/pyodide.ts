// The only file that knows Pyodide's insides. Its loader is not used, so its bridge between Python and JavaScript is never
// set up: this starts plain CPython through Emscripten's module. test/backends/wasm fails if an upgrade breaks any of it.
// After an upgrade, check the list in imports.ts, and set PYTHON_VERSION in src/portable/wasm/backend.ts.
// @ts-expect-error: the package has no types for this file.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { DataFile } from '../core/dialogue/program.js';
import { ALLOWED_IMPORTS, needOf } from './imports.js';
import { JobStop, unsupported } from './stop.js';

type Import = ((...values: number[]) => unknown) & { sig?: string };
type Imports = { readonly env: Record<string, Import> };

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: Imports) => object;
  Suspending?: unknown;
  promising?: unknown;
};

interface FileNode {
  readonly usedBytes?: number;
  readonly name_next?: FileNode | null;
  node_ops: object;
  stream_ops: object;
}

interface Stream {
  readonly node: FileNode;
}

type Transfer = (stream: Stream, heap: Int8Array, offset: number, length: number, position: number) => number;

interface FileOperations {
  readonly node: { setattr(node: FileNode, change: { size?: number }): void };
  readonly stream: { write: Transfer };
}

interface FileSystem {
  root: FileNode | null;
  nameTable: (FileNode | null | undefined)[];
  streams: (Stream | null)[];
  nextInode: number;
  currentPath: string;
  readonly ErrnoError: new (code: number) => object;
  createNode(...values: unknown[]): FileNode;
  mount(type: object, options: object, path: string): void;
  mkdirTree(path: string): void;
  create(path: string, mode: number): FileNode;
  registerDevice(id: number, operations: { read: Transfer; write: Transfer }): void;
  mkdev(path: string, id: number): void;
  open(path: string, flags: string): Stream;
}

interface EmscriptenModule {
  readonly FS: FileSystem;
  readonly MEMFS: { readonly ops_table: { readonly file: FileOperations } };
  readonly ENV: Record<string, string>;
  readonly HEAPU8: Uint8Array;
  stackRestore(pointer: number): void;
  stringToUTF8OnStack(text: string): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _sbrk(increase: 0): number;
  _Py_Initialize(): void;
  _PyRun_SimpleString(source: number): number;
}

export interface Device {
  /** Fills the start of the buffer, and gives the count. Without it, there is nothing to read. */
  read?(buffer: Uint8Array): number;
  write?(bytes: Uint8Array): void;
}

/** Emscripten's numbers for these errors. */
const ERRNO = { noSpace: 51, readOnly: 69 } as const;
const FIRST_DEVICE = 64 << 8;
const STANDARD_LIBRARY = '/lib/python314.zip';
const FOLDERS = ['/dev', '/tmp', '/lib/python3.14/lib-dynload'];
/** What each file or folder counts for, besides its contents. */
const NODE_BYTES = 1024;
/** So that a slightly larger program fits in the last one's buffer. */
const SPARE_BYTES = 4 << 20;

/** One CPython, with a file system in memory. Between jobs, both are put back as they were. */
export class Pyodide {
  /** The heap may not grow past this address. */
  maxAddress = Number.POSITIVE_INFINITY;
  wasRefusedMemory = false;
  /** While it is false, as it is when our own modules are loaded, every import works. */
  isRestricted = false;
  private saved = new Uint8Array();
  private module!: EmscriptenModule;
  private stack!: readonly [low: number, high: number];
  /** How many more bytes the files may hold. It is recounted, to take in deleted files, only when it runs out. */
  private room = Number.POSITIVE_INFINITY;
  private capacity = Number.POSITIVE_INFINITY;

  constructor(private readonly library: Uint8Array) {}

  async load(wasm: Uint8Array, environment: Readonly<Record<string, string>>): Promise<void> {
    // Where these exist, Pyodide makes imports that can't be wrapped.
    delete WebAssembly.Suspending;
    delete WebAssembly.promising;
    this.module = await createPyodideModule({
      noInitialRun: true,
      API: { config: {}, runtimeEnv: { IN_SHELL: true } },
      preRun: [({ ENV }: EmscriptenModule) => Object.assign(ENV, environment)],
      instantiateWasm: (imports: Imports, done: (instance: object, module: object) => void) => {
        this.wrapImports(imports.env);
        const module = new WebAssembly.Module(wasm);
        done(new WebAssembly.Instance(module, imports), module);
      },
    });
    this.stack = [this.module._emscripten_stack_get_end(), this.module._emscripten_stack_get_base()];
    this.limitFiles();
  }

  get memoryBytes(): number {
    return this.module.HEAPU8.length;
  }

  /** The end of the heap. It never moves back during a job, so it shows the job's peak. */
  get heapEnd(): number {
    return this.module._sbrk(0) >>> 0;
  }

  initialise(): void {
    this.module._Py_Initialize();
  }

  /** Whether it ran without an exception. */
  run(statement: string): boolean {
    this.module.stackRestore(this.stack[1]);
    return this.module._PyRun_SimpleString(this.module.stringToUTF8OnStack(statement)) === 0;
  }

  /** Copies the static data and the heap, but not the stack between them. The next call overwrites the copy. */
  save(): Uint8Array {
    const [low, high] = this.stack;
    const length = low + this.heapEnd - high;
    if (this.saved.length < length) this.saved = new Uint8Array(length + SPARE_BYTES);
    const saved = this.saved.subarray(0, length);
    saved.set(this.module.HEAPU8.subarray(0, low));
    saved.set(this.module.HEAPU8.subarray(high, this.heapEnd), low);
    return saved;
  }

  /** Every byte of the memory is overwritten. */
  restore(saved: Uint8Array): void {
    const [low, high] = this.stack;
    const memory = this.module.HEAPU8;
    memory.set(saved.subarray(0, low));
    memory.fill(0, low, high);
    memory.set(saved.subarray(low), high);
    memory.fill(0, high + saved.length - low);
    this.module.stackRestore(high);
  }

  /** Drops every file and descriptor. `standard` names the devices for descriptors 0, 1 and 2. */
  resetFiles(
    files: readonly DataFile[],
    devices: Readonly<Record<string, Device>>,
    standard: readonly string[],
    capacity: number,
  ): void {
    const { FS, MEMFS } = this.module;
    this.room = Number.POSITIVE_INFINITY;
    Object.assign(FS, { root: null, nameTable: new Array(FS.nameTable.length), streams: [], nextInode: 1 });
    FS.currentPath = '/';
    FS.mount(MEMFS, {}, '/');
    for (const folder of FOLDERS) FS.mkdirTree(folder);
    for (const { path, bytes } of files) this.addFile(path, bytes);
    this.protect(this.addFile(STANDARD_LIBRARY, this.library));
    for (const [index, [name, device]] of Object.entries(devices).entries()) this.addDevice(name, index, device);
    for (const name of standard) FS.open(`/dev/${name}`, 'r+');
    this.room = capacity;
    this.capacity = this.storedBytes() + capacity;
  }

  /** In place, since Emscripten also fills the table of function pointers from this object. */
  private wrapImports(imports: Record<string, Import>): void {
    const resize = imports.emscripten_resize_heap as Import;
    const exit = (code: number): never => {
      throw new JobStop({ kind: 'exited', code: code & 0xff });
    };
    const ours: Record<string, Import> = {
      exit,
      proc_exit: exit,
      _abort_js: () => {
        throw new JobStop({ kind: 'killed', signal: 'SIGABRT' });
      },
      emscripten_resize_heap: (address: number) => {
        if (address >>> 0 > this.maxAddress) {
          this.wasRefusedMemory = true;
          return false;
        }
        // A tablet may have less than the exercise allows, which is no fault of the program's.
        if (!resize(address)) throw unsupported('more memory');
        return true;
      },
      random_get: (address: number, count: number) => {
        for (let index = 0; index < count; index++) this.module.HEAPU8[(address >>> 0) + index] = Math.random() * 256;
        return 0;
      },
    };
    for (const [name, real] of Object.entries(imports)) {
      if (typeof real !== 'function' || ALLOWED_IMPORTS.has(name)) continue;
      const guarded: Import = (...values) => {
        if (this.isRestricted) throw unsupported(needOf(name));
        return real(...values);
      };
      imports[name] = Object.assign(ours[name] ?? guarded, { sig: real.sig });
    }
  }

  /** The bytes are not copied, so writing to the file changes them. */
  private addFile(path: string, bytes: Uint8Array): FileNode {
    const { FS } = this.module;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    return Object.assign(FS.create(path, 0o644), { contents: bytes, usedBytes: bytes.length });
  }

  /** Makes read-only a file whose bytes every job shares. A file mode would not do, since `os.chmod` can undo it. */
  private protect(node: FileNode): void {
    const refuse = (): never => {
      throw new this.module.FS.ErrnoError(ERRNO.readOnly);
    };
    node.node_ops = { ...node.node_ops, setattr: refuse };
    node.stream_ops = { ...node.stream_ops, write: refuse };
  }

  private addDevice(name: string, index: number, device: Device): void {
    const { FS } = this.module;
    const view = (heap: Int8Array, offset: number, length: number) => new Uint8Array(heap.buffer, offset, length);
    FS.registerDevice(FIRST_DEVICE + index, {
      read: (_, heap, offset, length) => device.read?.(view(heap, offset, length)) ?? 0,
      write(_, heap, offset, length) {
        device.write?.(view(heap, offset, length));
        return length;
      },
    });
    FS.mkdev(`/dev/${name}`, FIRST_DEVICE + index);
  }

  /** Files that have a name, and those that are only still open. */
  private storedBytes(): number {
    const { nameTable, streams } = this.module.FS;
    const nodes = new Set(streams.flatMap((stream) => stream?.node ?? []));
    nameTable.forEach((first) => {
      for (let node = first; node; node = node.name_next) nodes.add(node);
    });
    return [...nodes].reduce((sum, node) => sum + NODE_BYTES + (node.usedBytes ?? 0), 0);
  }

  private reserve(bytes: number): void {
    if (bytes <= 0) return;
    if (bytes > this.room) this.room = this.capacity - this.storedBytes();
    if (bytes > this.room) throw new this.module.FS.ErrnoError(ERRNO.noSpace);
    this.room -= bytes;
  }

  private limitFiles(): void {
    const { FS, MEMFS } = this.module;
    const { node, stream } = MEMFS.ops_table.file;
    const [createNode, setattr, write] = [FS.createNode, node.setattr, stream.write];
    FS.createNode = (...values) => {
      this.reserve(NODE_BYTES);
      return createNode(...values);
    };
    node.setattr = (file, change) => {
      this.reserve((change.size ?? 0) - (file.usedBytes ?? 0));
      setattr(file, change);
    };
    stream.write = (opened, heap, offset, length, position) => {
      this.reserve(position + length - (opened.node.usedBytes ?? 0));
      return write(opened, heap, offset, length, position);
    };
  }
}
