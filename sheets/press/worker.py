"""One of the crew: reads batches of pages on stdin and answers with their proofs on stdout."""

import contextlib
import gc
import os
import pickle
import queue
import signal
import sys
import threading
from typing import BinaryIO

from sheets.errors import SheetsError


def _listen(requests: BinaryIO, batches: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes when the parent ends, however it ends, and then so does this process."""
    while size := int.from_bytes(requests.read(8), "big"):
        batches.put(requests.read(size))
    os._exit(0)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C does
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    batches: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, batches), daemon=True).start()
    gc.disable()
    with contextlib.suppress(SheetsError):  # raised again below, where it can be answered
        import sheets.press.typesetting.engine  # noqa: F401
    gc.freeze()
    while True:
        batch = pickle.loads(batches.get())
        answer: object
        try:
            from sheets.press.typesetting.engine import typeset

            answer = typeset(batch)
        except Exception as error:
            answer = error
        pickle.dump(answer, answers)
        answers.flush()
        gc.collect()


if __name__ == "__main__":
    serve()
