"""Plays the instrumented story, in this process, for one request after another.

A request names a question that was reached before, and an answer to it. If the story is waiting at that very question
it goes on; otherwise it is run again from its start. Both are far quicker than a fork.
"""
from __future__ import annotations

import builtins
import io
import os
import sys
from types import CodeType, ModuleType
from typing import Any, Callable, List, NoReturn, Tuple

import lookups
import turn_input
from forced_rolls import ForcedRolls
from hooks import install_hooks
from runtime import Runtime
from snapshot import Snapshot
from stand_ins import replace, without_our_frames
from taint import NONSENSE, NOTES, TaintedText

# Each turn's answer and forced rolls.
Turns = Tuple[Tuple[str, List[int]], ...]

# The statements allowed between two questions. After one hang the limit is lower, so that further hangs are cheap.
MAX_STATEMENTS = 1_000_000
MAX_STATEMENTS_AFTER_HANG = 50_000
STATEMENTS_BETWEEN_CHECKS = 10_000
MAX_OUTPUT_BYTES = 8 << 20
REPORTED_BYTES = 64 << 10
MAX_REPORTED_ROLLS = 1000


class Abandoned(BaseException):
    """Ends a run. It is raised again at every statement, so no `except` can hold it."""


class Player:
    def __init__(
        self, snapshot: Snapshot, runtime: Runtime, roller: ForcedRolls, loops: set[int],
        exchange: Callable[[Any], Any],
    ) -> None:
        """`exchange` takes the report of the last request, and gives the next request, or None for a pause."""
        self.snapshot, self.runtime, self.roller = snapshot, runtime, roller
        self.loops, self.exchange = loops, exchange
        # The seed and the turns that lead to each question that has been reported. The first turn has no answer.
        self.bookmarks: list[tuple[int, Turns]] = []
        self.counts: dict[int, int] = {}
        self.max_statements = MAX_STATEMENTS
        self.until_check = 0
        # The question at which the story was waiting when it was paused, and whether it is being run to there again.
        self.waited_at: int | None = None
        self.is_catching_up = False
        self.take(exchange(None))
        names = ("compared", "within", "also_within", "item", "look_up", "measure", "join")
        hooks = {name: getattr(lookups, name) for name in names}
        install_hooks(**hooks, each=lookups.LoopProgress, at=self.at)
        turn_input.TurnInput(self.untainted_line).install()
        replace(sys.stdin, readline=lambda size=-1: self.ask("\n"))
        replace(builtins, input=self.input)
        replace(os, _exit=lambda code: self.abandon({"kind": "ended", "exitMessage": ""}))

    def resume(self) -> None:
        """A pause ends the story's run. Running it again counts as no work, so a search goes the same with pauses."""
        bookmark = self.take(self.exchange(None))
        self.is_catching_up = bookmark is not None and bookmark == self.waited_at

    def run(self, code: CodeType) -> None:
        """Plays the story from its start, for as long as the requests go on from one another."""
        self.printed = io.BytesIO()
        self.stdout = io.TextIOWrapper(self.printed, encoding="utf-8", newline="\n", write_through=True)
        replace(sys, stdout=self.stdout, __stdout__=self.stdout, stderr=io.StringIO())
        self.runtime.clock.reset()
        self.runtime.dice.reset(self.seed)
        self.roller.fixed_rolls = None
        self.is_abandoned = False
        self.turn = self.work = 0
        NOTES.last_nonsense = None
        self.begin_step()
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=code.co_filename, __builtins__=builtins)
        stop: dict[str, Any] = {"kind": "ended", "exitMessage": ""}
        try:
            exec(code, vars(module))
        except SystemExit as request:
            stop["exitMessage"] = request.code if isinstance(request.code, str) else ""
        except BaseException as error:
            stop = {"kind": "crash", "statement": self.statement_of(error)}
        if not self.is_abandoned:
            self.report(stop)

    def at(self, statement: int) -> None:
        self.counts[statement] = self.counts.get(statement, 0) + 1
        self.until_check -= 1
        if self.until_check < 0:
            self.check_for_hang(statement)

    def input(self, prompt: object = "", /) -> TaintedText:
        print(prompt, end="")
        return self.ask("")

    def untainted_line(self) -> bytes:
        line = self.ask("\n")
        NOTES.gap = "the story reads its answers in a way that can't be followed"
        return str.encode(line)

    def ask(self, line_end: str) -> TaintedText:
        if self.is_abandoned:
            raise Abandoned
        if self.turn == len(self.turns) - 1:
            here = len(self.bookmarks)
            self.bookmarks.append((self.seed, self.turns))
            frames, shared = self.snapshot.stack(sys._getframe()), self.snapshot.shared()
            shared[""] += str(self.roller.fixed_rolls)
            if self.report({"kind": "asks", "bookmark": here, "frames": frames, "shared": shared}) != here:
                self.abandon(None)
        elif not self.is_catching_up:
            self.work += sum(self.counts.values())
        answer = TaintedText(self.turns[self.turn + 1][0] + line_end)
        answer.turn = self.turn
        if str.startswith(answer, NONSENSE):
            NOTES.last_nonsense = answer
        self.turn += 1
        self.begin_step()
        return answer

    def begin_step(self) -> None:
        sys.stdout.flush()
        self.printed.seek(0)
        self.printed.truncate()
        self.counts, NOTES.tests, NOTES.gap = {}, {}, None
        self.roller.rolls, self.roller.forced = [], self.turns[self.turn][1]
        self.until_check, self.statements = STATEMENTS_BETWEEN_CHECKS, 0

    def check_for_hang(self, statement: int) -> None:
        if self.is_abandoned:
            raise Abandoned
        self.statements += STATEMENTS_BETWEEN_CHECKS
        self.until_check = STATEMENTS_BETWEEN_CHECKS
        limit = self.max_statements if self.turn == len(self.turns) - 1 else MAX_STATEMENTS
        if self.statements >= limit or self.printed.tell() > MAX_OUTPUT_BYTES:
            self.max_statements = MAX_STATEMENTS_AFTER_HANG
            self.abandon({"kind": "hang", "statement": self.stuck_loop(statement)})

    def stuck_loop(self, statement: int) -> int:
        """The loop to blame for a hang: the outermost of those that went round over 100 times for each entry."""
        busy = [loop for loop in self.loops if self.counts.get(loop + 1, 0) > 100 * max(1, self.counts.get(loop, 0))]
        return min(busy, key=lambda loop: (self.counts.get(loop, 0), loop), default=statement)

    def statement_of(self, error: BaseException) -> int:
        """Where the error was raised. Endless recursion may overflow anywhere, so its first repeated call is blamed."""
        traceback, stack = without_our_frames(error.__traceback__), [1]
        while traceback is not None:
            if traceback.tb_frame.f_code.co_filename in self.snapshot.files:
                stack.append(traceback.tb_lineno)
            traceback = traceback.tb_next
        if isinstance(error, RecursionError):
            return min(one for one in set(stack) if 2 * stack.count(one) > max(map(stack.count, set(stack))))
        return stack[-1]

    def abandon(self, stop: dict[str, Any] | None) -> NoReturn:
        if stop is not None and not self.is_abandoned:
            self.report(stop)
        self.is_abandoned, self.until_check = True, 0
        raise Abandoned

    def report(self, stop: dict[str, Any]) -> int | None:
        """Sends this step, takes the next request, and returns the bookmark from which that goes on."""
        sys.stdout.flush()
        if self.turn < len(self.turns) - 1:
            NOTES.gap = "the story goes differently each time, even with the same seed"
        step = {
            "output": self.printed.getvalue()[:REPORTED_BYTES].decode(errors="replace"),
            "stop": stop,
            "rolls": self.roller.rolls[:MAX_REPORTED_ROLLS],
            "tests": list(NOTES.tests),
            "counts": list(self.counts.items()),
            "work": self.work + sum(self.counts.values()),
            "gap": NOTES.gap,
        }
        self.work, self.waited_at, self.is_catching_up = 0, stop.get("bookmark"), False
        return self.take(self.exchange(step))

    def take(self, request: Any) -> int | None:
        self.is_paused: bool = request is None
        if self.is_paused:
            return None
        bookmark: int | None = request.get("bookmark")
        self.seed, earlier = (request["seed"], ()) if bookmark is None else self.bookmarks[bookmark]
        self.turns: Turns = (*earlier, (request["answer"], request["forced"]))
        return bookmark
