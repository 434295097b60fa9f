"""One change at a time to a roster or a folder, among threads and among processes."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock, Timeout

from sheets.errors import SheetsError

LOCK_SECONDS = 30


@contextmanager
def locked(path: Path) -> Iterator[None]:
    # The lock is on a file of its own, since saving replaces the roster's.
    name = blake2b(os.fsencode(os.path.realpath(path)), digest_size=12).hexdigest()
    lock = FileLock(Path(tempfile.gettempdir(), f"funnel-sheets-{name}.lock"), mode=0o666)
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise SheetsError(f"Another job is changing {path}. Let that one finish first.") from None
    except OSError as error:
        raise SheetsError(f"Cannot lock {path} with {lock.lock_file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
