"""Replaces standard input with one that asks for each line at the moment when the program wants it."""
from __future__ import annotations

import builtins
import io
import os
import sys

# Importing typing would take longer than most programs do.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

STDIN_NAMES = (0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")
OUTPUT_NAMES = {"/dev/stdout": 1, "/dev/stderr": 2}


class Lines:
    """The typed lines, a few bytes at a time. `next_line` never returns once they have run out."""

    def __init__(self, next_line: Callable[[], bytes]) -> None:
        self.next_line = next_line
        self.unread = b""

    def take(self, size: int) -> bytes:
        if size > 0 and not self.unread:
            self.unread = self.next_line()
        taken, self.unread = self.unread[:size], self.unread[size:]
        return taken


class RawInput(io.RawIOBase):
    name = "<stdin>"

    def __init__(self, lines: Lines) -> None:
        self.lines = lines

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        taken = self.lines.take(len(buffer))
        buffer[:len(taken)] = taken
        return len(taken)


def install(next_line: Callable[[], bytes]) -> None:
    """Routes every usual way of reading standard input to `next_line`."""
    lines = Lines(next_line)
    real_open, real_read = io.open, os.read

    def open_input(mode: str) -> Any:
        binary = io.BufferedReader(RawInput(lines))
        return binary if "b" in mode else io.TextIOWrapper(binary, encoding="utf-8", errors="replace")

    def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if file in STDIN_NAMES:
            return open_input(mode)
        if isinstance(file, str) and file in OUTPUT_NAMES:
            # Opening it afresh would empty the file that collects the output.
            file = os.dup(OUTPUT_NAMES[file])
        return real_open(file, mode, *args, **options)

    def read(fd: int, size: int) -> bytes:
        return lines.take(size) if fd == 0 else real_read(fd, size)

    replace(sys, stdin=open_input("r"))
    replace(sys, __stdin__=sys.stdin)
    replace(builtins, open=open_file)
    replace(io, open=open_file)
    replace(os, read=read)


def replace(module: object, **attributes: object) -> None:
    for name, value in attributes.items():
        setattr(module, name, value)
