"""Does in WebAssembly what `launcher.py` and `case.py` do natively. A copy of the memory takes the place of a fork.

Each public function is one job. `warm_up` leaves the snapshot, `load` starts from that and leaves a program's memory,
and each `play` starts from that. No file or descriptor lasts from one job to the next.
"""
from __future__ import annotations

import gc
import os
import sys
import time
import zipfile
from binascii import a2b_base64, b2a_base64
from types import CodeType
from typing import Any, Iterator, NoReturn

import data_files
import main_module
import unsupported
from messages import Connection, write
from recorder import Recorder
from runtime import Runtime
from stand_ins import OURS, replace
from submission import NotCompiled, Submission
from tracer import Tracer, unpacked
from turn_input import TurnInput

# The standard library comes as source, so any other module is compiled in each run that imports it.
PRELOADED = """abc calendar collections copy csv dataclasses datetime decimal enum fractions functools getpass json
pathlib pickle platform pprint re secrets shutil statistics string subprocess tempfile textwrap threading traceback
typing _colorize ast tokenize unicodedata encodings.ascii encodings.latin_1 encodings.cp1252 encodings.utf_8_sig"""
EXIT = os._exit
# Emscripten keeps it outside the memory, so each job must set it.
UMASK = 0o022

loaded: tuple[CodeType, Runtime, TurnInput, Tracer, str]
modules: list[str] = []
exploring: Iterator[None]


def warm_up() -> None:
    for name in PRELOADED.split():
        __import__(name)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        modules.extend({*sys.builtin_module_names, *(path.split("/")[0].split(".")[0] for path in library.namelist())})
    unsupported.install()
    # Pupils write `smallest = sys.maxsize`, so it must be as large as on a 64-bit machine.
    replace(sys, maxsize=2**63 - 1)
    # There is no clock of processor time, but nothing here sleeps or waits.
    for name in ("process_time", "thread_time"):
        replace(time, **{name: time.perf_counter, f"{name}_ns": time.perf_counter_ns})
    replace(sys, _questjudge=sys.modules[__name__])
    del vars(sys.modules["__main__"])["runner"]
    gc.collect()
    gc.freeze()


def enter(connection: Connection) -> Any:
    """Takes the settings, and goes to the program's folder."""
    settings = connection.receive_settings()
    os.chdir(settings["folder"])
    os.umask(UMASK)
    unsupported.SCREEN_COMMANDS.extend(settings["screenCommands"])
    return settings


def load() -> None:
    """Sends the names of Python's own modules. Exits with 2, after the compiler's message, if compiling fails."""
    global loaded
    connection = Connection()
    settings = enter(connection)
    connection.send(modules)
    try:
        submission = Submission(settings["sources"])
    except NotCompiled as error:
        sys.stderr.write(str(error))
        EXIT(2)
    runtime = Runtime(settings["seed"], settings["screenCommands"])
    main_module.forget_our_modules()
    submission.free_module_names()
    sys.argv = [submission.entry.co_filename]
    stdin = TurnInput(lambda: EXIT(0))
    stdin.install()
    tracer = Tracer(submission, settings["paths"], settings["folder"])
    loaded = submission.entry, runtime, stdin, tracer, settings["folder"]


def redirect(fd: int, path: str, access: int = os.O_RDWR) -> None:
    opened = os.open(path, access | os.O_CREAT)
    os.dup2(opened, fd)
    os.close(opened)


class Case:
    """Its messages reach `play-case.ts` in their place among what is printed."""

    def __init__(self, folder: str) -> None:
        self.connection = Connection()
        self.request = self.connection.receive()
        os.umask(UMASK)
        if self.request["kind"] != "live":
            # Nothing more will come, so a program that read from the connection would wait for ever.
            redirect(self.connection.incoming.fileno(), "/dev/null")
            redirect(self.connection.outgoing.fileno(), "/dev/connection", os.O_WRONLY)
        os.unlink("/dev/connection")
        self.script = a2b_base64(self.request["input"])
        self.lines = iter(self.script.split(b"\n")[:-1])
        self.folder = folder
        self.watch = None
        self.recorder: Recorder | None = None
        if "files" in self.request:
            data_files.lay(folder, self.request["files"]["given"])
            self.watch = data_files.Watch(folder, self.request["files"])

    def start_tracing(self, tracer: Tracer) -> CodeType:
        """Gives the code to run."""
        tracing, probed = self.request["tracing"], self.request.get("probed")
        try:
            traced = unpacked(a2b_base64(probed)) if probed else tracer.program(tracing.get("mutant"))
        except NotCompiled as error:
            self.connection.send({"kind": "not-compiled", "errors": str(error)})
            EXIT(2)
        if not probed and "mutant" not in tracing:
            self.connection.send({"kind": "probed", "packed": b2a_base64(traced.packed()).decode()})
        self.recorder = traced.start(tracing["mostSteps"], self.stop)
        return traced.entry

    def stop(self) -> NoReturn:
        main_module.flush()
        self.exit(0)

    def play(self, code: CodeType, runtime: Runtime, stdin: TurnInput) -> NoReturn:
        redirect(1, "/dev/stdout")
        if self.request["kind"] == "whole":
            stdin.uninstall()
            redirect(0, "/dev/input")
            os.pwrite(0, self.script, 0)
        else:
            # Code that bypasses our stdin and reads the descriptor must not see the end of input.
            redirect(0, "/dev/unsupported")
            stdin.next_line = self.next_line
        if "chance" in self.request:
            runtime.follow(self.request["chance"], lambda line: self.connection.send({"kind": "chance", "line": line}))
        replace(os, _exit=self.exit)
        sys.argv[1:] = self.request["args"]
        os.chdir(self.folder)
        sys.path.insert(0, self.folder)
        status = main_module.run_as_main(code)
        try:
            main_module.finish()
            self.flush_files()
        finally:
            self.exit(status)

    def next_line(self) -> bytes:
        main_module.flush()
        line = next(self.lines, None)
        if line is None:
            return self.ask()
        self.connection.send({"kind": "typed"})
        return line + b"\n"

    def ask(self) -> bytes:
        if self.request["kind"] == "live":
            self.connection.send({"kind": "asks"})
            line = a2b_base64(self.connection.receive()["input"])
            if line:
                return line
        self.connection.send({"kind": "waiting"})
        self.flush_files()
        self.exit(0)

    def flush_files(self) -> None:
        if self.watch is not None:
            data_files.flush_open_files()

    def exit(self, status: int) -> NoReturn:
        if self.watch is not None:
            self.connection.send({"kind": "files", "changed": self.watch.changes()})
        if self.recorder is not None:
            self.connection.send({"kind": "trace", "json": "".join(write(self.recorder.report(), 0))})
        EXIT(status)


def play() -> NoReturn:
    code, runtime, stdin, tracer, folder = loaded
    case = Case(folder)
    case.play(case.start_tracing(tracer) if "tracing" in case.request else code, runtime, stdin)


def explore() -> None:
    global exploring
    connection = Connection()
    settings = enter(connection)
    sys.path.insert(0, os.path.join(OURS, "explorer"))
    exploring = __import__("explorer").serve(connection, settings)
    next(exploring)


def resume() -> None:
    """Goes on with an `explore` job that has paused. It keeps that job's memory and files."""
    next(exploring)
