"""One run of the program, in a forked child that its parent watches."""
from __future__ import annotations

import fcntl
import os
import resource
import select
import sys
from binascii import a2b_base64, b2a_base64
from types import CodeType

import data_files
import process_tree
import main_module
from input_feeder import ASKS, ASKS_WITH_THREADS, OFFSET_BYTES, PIPE_BYTES, InputFeeder, ask_parent
from messages import Connection, write
from runtime import Runtime
from scripted import line_writer
from stand_ins import replace
from turn_input import TurnInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from recorder import Recorder
    from tracer import TracedProgram

MIB = 1 << 20
SAMPLE_SECONDS = 0.01
ERRORS_TAIL_BYTES = 8192
CHANCE_LOG_BYTES = MIB
TRACE_BYTES = 16 * MIB
MIN_FILE_BYTES = 64 * MIB
MAX_FILE_BYTES = resource.getrlimit(resource.RLIMIT_FSIZE)[1]


def nameless_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("stream")
    import tempfile
    fd, path = tempfile.mkstemp()
    os.unlink(path)
    return fd


def size_of(fd: int) -> int:
    return os.lseek(fd, 0, os.SEEK_END)


def read_start(fd: int, most: int) -> bytes:
    return os.pread(fd, min(os.fstat(fd).st_size, most), 0)


def limit_files(size: int) -> None:
    """Sets the hard limit too, so the process can't raise it again."""
    limit = size if MAX_FILE_BYTES == resource.RLIM_INFINITY else min(size, MAX_FILE_BYTES)
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))


def base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


class Case:
    """The child's output goes to files. `play-case.ts` writes the request and reads the reports."""

    def __init__(
        self, connection: Connection, runtime: Runtime, request: dict[str, Any], traced: TracedProgram | None,
    ) -> None:
        self.connection, self.runtime = connection, runtime
        self.kind = request["kind"]
        self.max_seconds = request["maxSeconds"]
        self.max_memory_mib = request["maxMemoryMib"]
        self.max_output: int = request["maxOutputBytes"]
        self.script = a2b_base64(request["input"])
        self.chance, self.chance_log = request.get("chance"), nameless_file()
        self.seed: int | None = request.get("seed")
        self.traced, self.tracing = traced, request.get("tracing", {})
        self.trace = nameless_file() if traced else None
        self.files = request.pop("files", None)
        self.stdout, self.stderr, self.offsets = nameless_file(), nameless_file(), nameless_file()
        for fd in (self.stdout, self.stderr):
            fcntl.fcntl(fd, fcntl.F_SETFL, os.O_APPEND)
        self.meter = process_tree.Meter()
        self.reported = 0
        self.is_concurrent = False

    def play(self, code: CodeType, stdin: TurnInput, folder: str) -> None:
        watch = self.lay_files(folder)
        self.requests, self.their_requests = os.pipe()
        self.their_answers, self.answers = os.pipe()
        child = os.fork()
        if child == 0:
            status = 1
            try:
                self.enter(stdin, folder)
                status = main_module.run_as_main(code)
                main_module.finish()
                if watch:
                    data_files.flush_open_files()
            finally:
                os._exit(status)
        os.close(self.their_requests)
        os.close(self.their_answers)
        try:
            end = self.watch(child)
        finally:
            for usage in process_tree.stop_all(child):
                self.meter.note_usage(usage)
        if self.meter.peak_mib > self.max_memory_mib:
            end = {"kind": "over-limit", "limit": "memory"}
        if self.is_flooding():
            end = {"kind": "over-limit", "limit": "output"}
        self.report(end, watch.changes() if watch else None)
        self.close(self.requests, self.answers)

    def close(self, *others: int) -> None:
        for fd in (self.stdout, self.stderr, self.offsets, self.chance_log, self.trace, *others):
            if fd is not None:
                os.close(fd)

    def lay_files(self, folder: str) -> data_files.Watch | None:
        if self.files is None:
            return None
        data_files.lay(folder, self.files.pop("given"))
        return data_files.Watch(folder, self.files)

    def enter(self, stdin: TurnInput, folder: str) -> None:
        """Makes the child into the program's process. It does little, since each page that it changes is copied."""
        self.connection.close()
        os.close(self.requests)
        os.close(self.answers)
        process_tree.become_child()
        limit_files(max(self.max_output + 1, MIN_FILE_BYTES))
        os.chdir(folder)
        if self.seed is not None:
            self.runtime.dice.reset(self.seed)
        if self.chance is not None:
            self.runtime.follow(self.chance, line_writer(self.chance_log))
        before_asking = [self.start_tracing(self.traced)] if self.traced else []
        # Only in the child. Otherwise the launcher's own `import shutil` could run a pupil's shutil.py.
        sys.path.insert(0, folder)
        os.dup2(self.stdout, 1)
        os.dup2(self.stderr, 2)
        if self.kind == "whole":
            stdin.uninstall()
            os.dup2(nameless_file(), 0)
            os.pwrite(0, self.script, 0)
            return
        # Code that bypasses our stdin and reads the descriptor must wait, not see the end of input.
        os.dup2(os.pipe()[0], 0)
        feeder = InputFeeder(
            self.script, self.stdout, self.offsets, lambda: ask_parent(self.their_requests, self.their_answers),
        )
        if self.files is not None and self.kind == "turns":
            before_asking.append(data_files.flush_open_files)
        feeder.before_asking = before_asking
        stdin.next_line = feeder.next_line

    def save_trace(self, recorder: Recorder) -> None:
        if self.trace is not None:
            os.pwrite(self.trace, "".join((*write(recorder.report(), 0), "\n")).encode(), 0)

    def start_tracing(self, traced: TracedProgram) -> Callable[[], object]:
        """Gives what saves the trace. That is done on exit, and before each wait, in which the child may be killed."""
        real_exit = os._exit

        def leave(status: int) -> None:
            try:
                self.save_trace(recorder)
            finally:
                real_exit(status)

        def stop() -> None:
            main_module.flush()
            leave(0)

        recorder = traced.start(self.tracing["mostSteps"], stop)
        replace(os, _exit=leave)
        return lambda: self.save_trace(recorder)

    def watch(self, child: int) -> dict[str, object]:
        """Returns how the run ended."""
        watched = [self.requests, self.connection.incoming.fileno()]
        pause = SAMPLE_SECONDS
        while True:
            ready = select.select(watched, [], [], pause)[0]
            pause = min(pause * 2, SAMPLE_SECONDS)
            if watched[-1] in ready:
                raise EOFError
            if ready:
                request = os.read(self.requests, PIPE_BYTES)
                self.is_concurrent |= ASKS_WITH_THREADS in request
                # Text that the program itself writes to this pipe asks for nothing.
                is_asking = ASKS in request or ASKS_WITH_THREADS in request
                if not request:
                    # It has closed its end, so it is most likely about to be dead.
                    watched, pause = watched[1:], SAMPLE_SECONDS / 128
                elif is_asking and (self.kind != "live" or self.is_flooding() or not self.relay()):
                    return {"kind": "waiting"}
            pid, status, usage = os.wait4(child, os.WNOHANG)
            if pid != 0:
                self.meter.note_usage(usage)
                if os.WIFSIGNALED(status):
                    return {"kind": "killed", "signal": os.WTERMSIG(status)}
                return {"kind": "exited", "code": os.WEXITSTATUS(status)}
            limit = self.limit_passed() if pause == SAMPLE_SECONDS else None
            if limit is not None:
                return {"kind": "over-limit", "limit": limit}

    def limit_passed(self) -> str | None:
        self.meter.sample()
        if self.is_flooding():
            return "output"
        if self.meter.memory_mib > self.max_memory_mib:
            return "memory"
        return "time" if self.meter.seconds > self.max_seconds else None

    def is_flooding(self) -> bool:
        return size_of(self.stdout) > self.max_output or size_of(self.stderr) > max(self.max_output, MIB)

    def relay(self) -> bool:
        """Fetches a line from questjudge for the child, if there is one."""
        self.report({"kind": "asks"})
        answer = a2b_base64(self.connection.receive()["input"])
        self.meter.skip_interval()
        with open(self.answers, "wb", closefd=False) as answers:
            answers.write(answer)
        return bool(answer)

    def report(self, end: dict[str, object], changed_files: object = None) -> None:
        unreported = min(size_of(self.stdout), self.max_output) - self.reported
        output = os.pread(self.stdout, max(0, unreported), self.reported)
        self.reported += len(output)
        count = min(self.script.count(b"\n"), os.fstat(self.offsets).st_size // OFFSET_BYTES)
        errors = os.pread(self.stderr, ERRORS_TAIL_BYTES, max(0, size_of(self.stderr) - ERRORS_TAIL_BYTES))
        trace = b"" if self.trace is None or end["kind"] == "asks" else read_start(self.trace, TRACE_BYTES)
        self.connection.send({
            "end": end,
            "output": base64(output),
            "offsets": memoryview(os.pread(self.offsets, count * OFFSET_BYTES, 0)).cast("Q").tolist(),
            "errors": base64(errors),
            "chanceLog": read_start(self.chance_log, CHANCE_LOG_BYTES).decode("ascii", "replace"),
            "trace": trace.partition(b"\n")[0].decode("ascii", "replace"),
            "changedFiles": changed_files,
            "usage": {
                "seconds": self.meter.seconds,
                "isConcurrent": self.is_concurrent,
                "isMostlyAsleep": self.meter.slept_seconds > self.meter.cpu_seconds,
            },
        })
