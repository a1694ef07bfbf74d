"""Makes the pseudo-terminal on descriptor 3 ready for a program, and prints its path. Node lacks these calls."""
import ctypes
import fcntl
import os
import struct
import termios

MASTER = 3
ROWS, COLUMNS = 24, 80


def main() -> None:
    libc = ctypes.CDLL(None, use_errno=True)
    libc.ptsname.restype = ctypes.c_char_p
    if libc.grantpt(MASTER) or libc.unlockpt(MASTER):
        raise OSError(os.strerror(ctypes.get_errno()))
    fcntl.ioctl(MASTER, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    settings = termios.tcgetattr(MASTER)
    # A line ends as the program ended it, and a typed Esc is echoed as itself, not as ^[.
    settings[1] &= ~termios.ONLCR
    settings[3] &= ~termios.ECHOCTL
    termios.tcsetattr(MASTER, termios.TCSANOW, settings)
    print(libc.ptsname(MASTER).decode())


if __name__ == "__main__":
    main()
