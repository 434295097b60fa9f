"""Files written whole, all of them or none."""

import os
import secrets
import shutil
import stat
from collections.abc import Mapping
from pathlib import Path

from sheets.errors import SheetsError


def write_files(contents: Mapping[Path, bytes]) -> None:
    """A link is written through, and a file that is replaced keeps its mode."""
    for path in contents:
        check_writable(path)
    real = {path: Path(os.path.realpath(path)) for path in contents}
    token = secrets.token_hex(4)
    drafts = {path: real[path].parent / f".{token}-{n}.part" for n, path in enumerate(contents)}
    earlier: dict[Path, bytes | None] = {}
    try:
        for path, draft in drafts.items():
            draft.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            old = path.read_bytes() if path.exists() and len(drafts) > 1 else None
            draft.replace(real[path])
            earlier[real[path]] = old
    except OSError as error:
        raise _refusal(
            path,
            f"{error.strerror}. Close any program that has it open, free some space, or choose "
            "another place",
        ) from None
    finally:
        for draft in drafts.values():
            if os.path.isfile(draft):
                draft.unlink()
        if len(earlier) < len(drafts):
            _restore(earlier)


def check_writable(path: Path) -> None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return
    except OSError as error:
        raise _refusal(path, f"{error.strerror}. Choose another place") from None
    if not stat.S_ISREG(mode):
        raise _refusal(path, "it is not a plain file. Give a file's name")
    if not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise _refusal(path, "it is read-only. Allow changes to it, or work on a copy")


def _refusal(path: Path, reason: str) -> SheetsError:
    return SheetsError(f"Cannot write {path}: {reason}. Nothing was changed.")


def _restore(earlier: Mapping[Path, bytes | None]) -> None:
    for path, old in earlier.items():
        if old is None:
            path.unlink()
        else:
            write_files({path: old})
