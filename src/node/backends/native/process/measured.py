"""Runs a command with a large stack, and reports what the kernel says that it used. Node can do neither.

Usage: measured.py REPORT STACK_BYTES COMMAND...
REPORT gets one line: the wait status, the processor seconds and the peak memory in KiB. If the command can't be
started, it first gets a line with the error's name.
"""
import _signal as signal  # type: ignore  # `signal` loads enum, which would double the time that this takes.
import errno
import os
import resource
import sys


def given_environment() -> "dict[bytes, bytes]":
    """Python changes the locale's variables when it starts, so the environment is read as it came."""
    with open("/proc/self/environ", "rb") as file:
        entries = [entry.partition(b"=") for entry in file.read().split(b"\0")]
    return {name: value for name, _, value in entries if name}


def become(command: "list[str]", stack: int) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (stack if most == resource.RLIM_INFINITY else min(stack, most), most))
    # Python ignores these, and the command would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    os.execvpe(command[0], command, given_environment())


def main() -> None:
    path, stack, *command = sys.argv[1:]
    with open(path, "a", buffering=1) as report:
        child = os.fork()
        if child == 0:
            try:
                become(command, int(stack))
            except OSError as error:
                print(errno.errorcode[error.errno or errno.EINVAL], file=report)
            os._exit(127)
        _, status, usage = os.wait4(child, 0)
        print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=report)


if __name__ == "__main__":
    main()
