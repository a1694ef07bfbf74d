"""Runs commands one after another with a large stack, and reports what the kernel says that each used.

Node can do neither. For each command a process is forked ahead, and these lines go to stdout:
    PID                          it leads a session, and waits for a request
    ENOENT                       the error's name, only if the command can't be started
    STATUS SECONDS PEAK_KIB      its wait status, processor time and peak memory
A request on stdin is ten digits for its length, and then fields with a NUL between them: the stack's size, the folder,
the paths of the three streams, the number of words in the command, those words, and each NAME=VALUE.
"""
import _signal as signal  # type: ignore  # `signal` loads enum, which would double the time that this takes to start.
import errno
import os
import resource
import stat
import warnings  # noqa: F401  # `execvpe` imports it, which would otherwise happen after every fork.

LENGTH_DIGITS = 10
REPORT = os.dup(1)


def say(*words: object) -> None:
    os.write(REPORT, " ".join(map(str, words)).encode() + b"\n")


def read(size: int) -> bytes:
    data = b""
    while len(data) < size:
        more = os.read(0, size - len(data))
        if not more:
            os._exit(0)
        data += more
    return data


def open_input(path: bytes) -> int:
    """Opening a FIFO waits for a writer, which may have ended already. So we hold it as one until the exec."""
    if stat.S_ISFIFO(os.stat(path).st_mode):
        os.open(path, os.O_RDWR)
    return os.open(path, os.O_RDONLY)


def become(request: bytes) -> None:
    stack, folder, stdin, stdout, stderr, count, *rest = request.split(b"\0")
    command, variables = rest[:int(count)], rest[int(count):]
    os.dup2(open_input(stdin), 0)
    os.dup2(os.open(stdout, os.O_WRONLY | os.O_APPEND), 1)
    os.dup2(os.open(stderr, os.O_WRONLY | os.O_APPEND), 2)
    os.chdir(folder)
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    size = int(stack) if most == resource.RLIM_INFINITY else min(int(stack), most)
    resource.setrlimit(resource.RLIMIT_STACK, (size, most))
    os.execvpe(command[0], command, dict(each.partition(b"=")[::2] for each in variables))


def main() -> None:
    # Python ignores these, and a command would inherit that. SIGPIPE also ends us once nobody reads our reports.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    status = 0
    # A process that was killed may have left its request unread, and the next one must not run that.
    while not os.WIFSIGNALED(status):
        child = os.fork()
        if child == 0:
            try:
                os.setsid()
                say(os.getpid())
                become(read(int(read(LENGTH_DIGITS))))
            except OSError as error:
                say(errno.errorcode[error.errno or errno.EINVAL])
            finally:
                os._exit(127)
        _, status, usage = os.wait4(child, 0)
        say(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


if __name__ == "__main__":
    main()
