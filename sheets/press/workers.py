"""Worker processes that set pages side by side.

They are fresh interpreters, so they behave alike on every system. They can start before there is
work, which hides WeasyPrint's slow import behind the rolling. This module imports little for the
same reason.
"""

import os
import pickle
import queue
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from sheets import limits
from sheets.errors import SheetsError

if TYPE_CHECKING:
    from sheets.press.printout import Printout, Proof


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """With one job there are no workers, and pages are set in this process."""

    def __init__(self, jobs: int | None = 1) -> None:
        self.jobs = min(usable_cores(), limits.JOBS) if jobs is None else jobs
        if not 1 <= self.jobs <= limits.JOBS:
            raise SheetsError(f"--jobs is {self.jobs}. Give a number from 1 to {limits.JOBS}.")
        self._workers: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(1)
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def hire(self, count: int) -> None:
        while self.jobs > 1 and len(self._workers) < min(count, self.jobs):
            # WeasyPrint unpacks fonts into a temporary folder, which a killed worker would leave.
            self._scratch = self._scratch or tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            worker = subprocess.Popen(
                [sys.executable, "-P", "-m", "sheets.press.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "TMPDIR": self._scratch.name},
            )
            self._workers.append(worker)
            self._idle.put(worker)

    def dismiss(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.wait()
            for pipe in filter(None, (worker.stdin, worker.stdout)):
                with suppress(OSError):
                    pipe.close()
        if self._scratch:
            self._scratch.cleanup()

    def typeset(self, batches: Sequence["Printout"]) -> Iterator["Proof"]:
        """Set the workers going, and give the batches' proofs in order."""
        self.hire(len(batches))
        if not self._workers:
            from sheets.press.typesetting.engine import typeset

            return map(typeset, batches)
        self._threads.shutdown()
        self._threads = ThreadPoolExecutor(len(self._workers))
        return self._threads.map(self._ask, batches)

    def _ask(self, batch: "Printout") -> "Proof":
        worker = self._idle.get()
        assert worker.stdin and worker.stdout
        try:
            request = pickle.dumps(batch)
            worker.stdin.write(len(request).to_bytes(8, "big") + request)
            worker.stdin.flush()
            answer: Proof | Exception = pickle.load(worker.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise SheetsError(
                "A worker process was stopped, perhaps for want of memory. No file was changed. "
                "Try again with --jobs 1."
            ) from None
        finally:
            self._idle.put(worker)
        if isinstance(answer, Exception):
            raise answer
        return answer
