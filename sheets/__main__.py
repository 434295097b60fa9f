"""Where the `sheets` command starts."""

import os
import signal
import sys


def _stop_quietly(*_: object) -> None:
    """A half-imported library turns Ctrl-C into a traceback, and nothing needs tidying yet."""
    os.write(2, b"Stopped.\n")
    os._exit(130)


def main() -> None:
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, _stop_quietly)
    from sheets.cli import app

    try:
        signal.signal(signal.SIGINT, usual)
        app.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
