"""Serves the search for one Python story. It runs in the sandbox or in WebAssembly.

The first message holds the settings, from `launcher-process.ts`, and the reply is the story's structure. Then each
message holds a list of requests, and gets a list of steps. An empty list pauses the explorer: a page's worker can't
wait for a message, and sends that when it has none yet.
"""
from __future__ import annotations

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
sys.path[:1] = [HERE, os.path.join(os.path.dirname(HERE), "runtime")]

import ast  # noqa: E402
import gc  # noqa: E402
from importlib.machinery import SourceFileLoader  # noqa: E402
from types import CodeType  # noqa: E402
from typing import Any, Iterator  # noqa: E402

import main_module  # noqa: E402
from forced_rolls import ForcedRolls  # noqa: E402
from instrument import instrumented  # noqa: E402
from list_order import unordered_lists  # noqa: E402
from messages import Connection  # noqa: E402
from player import Player  # noqa: E402
from random_cutoffs import cutoffs_in  # noqa: E402
from runtime import Runtime  # noqa: E402
from snapshot import Snapshot  # noqa: E402
from structure import BY_NAME, StoryStructure  # noqa: E402
from stand_ins import replace  # noqa: E402
from taint import NOTES  # noqa: E402
from workspace import Workspace  # noqa: E402

MEMORY_BYTES = 1 << 30
# Every play has the same clock, so that two plays differ only by their answers and rolls.
CLOCK_START = 1_700_000_000.0
TICK_SECONDS = 1 / 1024
# The story's own limit, and room for our calls on top of it.
RECURSION_LIMIT = 1100
# A story that mentions none of these leaves its folder as it was.
FILE_NAMES = {"open", "os", "io", "pathlib", "shutil", "sqlite3", "tempfile", "logging", "zipfile"}


class Requests:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.waiting: list[object] = []
        self.steps: list[object] = []

    def exchange(self, step: object) -> object:
        if step is not None:
            self.steps.append(step)
        if not self.waiting:
            if self.steps:
                self.connection.send(self.steps)
            self.steps = []
            try:
                self.waiting = self.connection.receive()[::-1]
            except EOFError:
                EXIT(0)
        return self.waiting.pop() if self.waiting else None


EXIT = os._exit


def parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        return ast.parse(file.read(), path)


def import_from(codes: dict[str, CodeType]) -> None:
    """Makes the story's own imports load the instrumented code."""
    by_path = {os.path.abspath(path): code for path, code in codes.items()}
    real = SourceFileLoader.get_code
    replace(SourceFileLoader, get_code=lambda loader, name: by_path.get(loader.path) or real(loader, name))


def forget(modules: set[str]) -> None:
    for name in modules:
        sys.modules.pop(name, None)


def note_clock() -> None:
    NOTES.gap = "the story looks at the clock"


def serve(connection: Connection, settings: dict[str, Any]) -> Iterator[None]:
    """Yields at each pause."""
    paths = settings["sources"]
    trees = {path: parse(path) for path in paths}
    structure = StoryStructure(trees)
    connection.send(structure.summary())
    cutoffs = cutoffs_in(list(trees.values())) if "random" in structure.mentioned else None
    # A story that looks its variables up by name may use any list in any way.
    unordered = set() if structure.mentioned.intersection(BY_NAME) else unordered_lists(list(trees.values()))
    codes = {path: instrumented(tree, path, structure) for path, tree in trees.items()}
    workspace = Workspace(**settings["folders"])
    uses_files = bool(structure.mentioned & FILE_NAMES)
    modules = {os.path.splitext(path)[0].replace("/__init__", "").replace("/", ".") for path in paths[1:]}
    loops = {one["id"] for one in structure.statements.values() if one["kind"] in ("while", "for")}

    folder = os.getcwd()
    main_module.set_up_site(settings["packages"])
    runtime = Runtime(settings["seed"], settings["screenCommands"])
    runtime.clock.fix(CLOCK_START, note_clock, still_readings=0, tick=TICK_SECONDS, with_monotonic=True)
    main_module.forget_our_modules()
    sys.path.insert(0, folder)
    sys.argv = paths[:1]
    import_from(codes)
    sys.setrecursionlimit(RECURSION_LIMIT)
    if sys.platform == "linux":
        import resource
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    gc.freeze()
    snapshot = Snapshot(set(paths), {"__main__", *modules}, unordered)
    player = Player(snapshot, runtime, ForcedRolls(runtime.dice, cutoffs), loops, Requests(connection).exchange)
    while True:
        while player.is_paused:
            yield
            player.resume()
        forget(modules)
        if uses_files:
            os.chdir(folder)
            workspace.reset()
        player.run(codes[paths[0]])


if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(HERE), "launcher"))
    import process_tree
    process_tree.become_parent()
    opened = Connection()
    next(serve(opened, opened.receive_settings()))
