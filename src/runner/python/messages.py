"""A message is a line of words, the last of which is the length of the bytes that follow."""
from __future__ import annotations

import os


class Line:
    """The line to questjudge. It is moved off the standard streams, which belong to the program."""

    def __init__(self) -> None:
        self.incoming = open(os.dup(0), "rb")
        self.outgoing = open(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        os.close(nowhere)

    def send(self, words: list[object], body: bytes = b"") -> None:
        self.outgoing.write(" ".join(map(str, [*words, len(body)])).encode() + b"\n" + body)
        self.outgoing.flush()

    def receive(self) -> tuple[list[str], bytes]:
        """Raises EOFError when questjudge has gone."""
        words = self.incoming.readline().decode().split()
        if not words:
            raise EOFError
        return words[:-1], self.incoming.read(int(words[-1]))

    def close(self) -> None:
        """For a forked child, which never tidies up, so the descriptors are all that matter."""
        os.close(self.incoming.fileno())
        os.close(self.outgoing.fileno())
