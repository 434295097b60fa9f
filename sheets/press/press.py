"""The press: workers and a cache of set pages, which any number of threads may share."""

import os
import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.util import Finalize
from typing import TYPE_CHECKING, Self, TypeVar

from cachetools import LRUCache

from sheets import limits
from sheets.errors import Asked, SheetsError
from sheets.press.workers import Workers

if TYPE_CHECKING:
    from sheets.press.proof import Proof

T = TypeVar("T")
R = TypeVar("R")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Press:
    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(usable_cores(), limits.JOBS) if jobs is None else jobs
        if not 1 <= self.jobs <= limits.JOBS:
            raise SheetsError(
                Asked("jobs"), f" is {self.jobs}. Give a number from 1 to {limits.JOBS}."
            )
        self.workers = Workers(self.jobs)
        self._threads = ThreadPoolExecutor(self.jobs, "press")
        self._proofs: LRUCache[Hashable, Proof] = LRUCache(limits.CACHE_BYTES, lambda p: len(p.pdf))
        self._caching = threading.Lock()
        # Unlike `atexit`, this runs at the end of a child process too, which would wait for ours.
        self._stop = Finalize(self, self.workers.stop, exitpriority=30)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._stop()

    def proof(self, content: Hashable, make: Callable[[], "Proof"]) -> "Proof":
        with self._caching:
            proof = self._proofs.get(content)
        if proof is None:
            proof = make()
            with self._caching:
                if len(proof.pdf) <= limits.CACHE_BYTES:
                    self._proofs[content] = proof
        return proof

    def each(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Begin at once, and give the results in order.

        Only a few items wait at a time, so that a long job shares the press with later ones.
        """
        futures = (self._threads.submit(work, item) for item in items)
        begun = deque(future for _, future in zip(range(2 * self.jobs), futures, strict=False))

        def results(waiting: deque[Future[R]]) -> Iterator[R]:
            try:
                while waiting:
                    result = waiting.popleft().result()
                    waiting.extend(filter(None, [next(futures, None)]))
                    yield result
            finally:
                for future in waiting:
                    future.cancel()

        return results(begun)
