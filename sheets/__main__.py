"""Where the `sheets` command starts."""

import gc
import os
import signal
import sys
from contextlib import AbstractContextManager, nullcontext

_PRINTING = ("print", "add", "graduate", "memorial", "cards", "handout", "pack", "zine")


def _stop_quietly(*_: object) -> None:
    """A half-imported library turns Ctrl-C into a traceback, and nothing needs tidying yet."""
    os.write(2, b"Stopped.\n")
    os._exit(130)


def _head_start() -> AbstractContextManager[None]:
    """Reading the flags takes as long as a worker needs to start, so it is started first."""
    words = sys.argv[1:]
    if not words or words[0] not in _PRINTING or {"-h", "--help"} & set(words):
        return nullcontext()
    from sheets.press.workers import head_start

    return head_start([] if any(word.startswith("--engine") for word in words) else ["weasyprint"])


def main() -> None:
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, _stop_quietly)
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    os.environ["PYTHONSAFEPATH"] = "1"  # no process of ours imports from the GM's folder
    try:
        with _head_start():
            from sheets.cli import app

            signal.signal(signal.SIGINT, usual)
            app.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
