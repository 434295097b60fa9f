"""A saved roster: opening it, locking it, and telling whether it has been edited."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any

from sheets import limits
from sheets.errors import SheetsError
from sheets.files import read_text
from sheets.roster.model import Roster
from sheets.roster.reading import damaged, roster_from
from sheets.roster.writing import FORMAT, digest

LOCK_SECONDS = 30


def is_roster(source: str) -> bool:
    return Path(source).suffix.lower() == ".json"


def _read_data(path: Path) -> Any:
    try:
        return json.loads(read_text(path, limits.ROSTER_BYTES))
    except (ValueError, RecursionError) as error:
        raise damaged(str(path), f"it is not valid JSON ({error})") from None


def holds_edits(path: Path, if_other: bool) -> bool:
    """Whether a roster has changed since it was rolled. One that cannot be read may have."""
    try:
        data = _read_data(path)
    except SheetsError:
        return True
    if not (isinstance(data, dict) and "format" in data):
        return if_other
    return bool(data["format"] != FORMAT or data.get("as_rolled") != digest(data.get("characters")))


def read_roster(path: Path) -> Roster:
    return roster_from(_read_data(path), str(path))


@contextmanager
def changing_roster(path: Path) -> Iterator[Roster]:
    """Open a roster that no other command can change until this one has saved it."""
    from filelock import FileLock, Timeout

    # The lock is on a file of its own, since saving replaces the roster's.
    name = blake2b(bytes(path.resolve()), digest_size=12).hexdigest()
    lock = FileLock(Path(tempfile.gettempdir(), f"funnel-sheets-{name}.lock"), mode=0o666)
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise SheetsError(f"Another command is changing {path}. Finish that one first.") from None
    except OSError as error:
        raise SheetsError(f"Cannot lock {path} with {lock.lock_file}: {error.strerror}.") from None
    try:
        yield read_roster(path)
    finally:
        lock.release()
