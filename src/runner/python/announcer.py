"""Runs a program and says when it wants a line, for systems on which that can't be seen from outside.

Usage: announcer.py (SCRIPT | -m MODULE | -c CODE) [ARGUMENT...]
Each request is a byte added to the file that QUESTJUDGE_REQUESTS names.
"""
from __future__ import annotations

import os
import sys


def load(arguments: list[str]) -> tuple[str | bytes, str]:
    """Sets the arguments and the import path as the interpreter would, and gives the source and its name."""
    first = arguments[0]
    if first in ("-m", "-c"):
        sys.argv = [first, *arguments[2:]]
        sys.path.insert(0, os.getcwd())
        run_module = f"import runpy; runpy.run_module({arguments[1]!r}, run_name='__main__', alter_sys=True)"
        return run_module if first == "-m" else arguments[1], "<string>"
    sys.argv = arguments
    if os.path.isdir(first):
        first = os.path.join(first, "__main__.py")
    sys.path.insert(0, os.path.dirname(os.path.realpath(first)))
    with open(first, "rb") as file:
        return file.read(), first


def main() -> int:
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    setting, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    import main_module
    import turn_input
    sys.dont_write_bytecode = setting
    main_module.forget_our_modules()

    requests = open(os.environ.pop("QUESTJUDGE_REQUESTS"), "ab", buffering=0)
    typed = open(os.dup(0), "rb")

    def next_line() -> bytes:
        sys.stdout.flush()
        requests.write(b"?")
        return typed.readline() or os._exit(0)

    try:
        code = main_module.compile_program(*load(sys.argv[1:]))
    except (OSError, SyntaxError, ValueError) as error:
        main_module.report(error)
        return 1
    turn_input.install(next_line)
    return main_module.run_as_main(code)


if __name__ == "__main__":
    sys.exit(main())
