"""Reading users' files, and writing ours whole or not at all."""

import base64
import mimetypes
import os
import secrets
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

import charset_normalizer

from sheets import limits
from sheets.errors import SheetsError


def bundled(folder: str) -> Path:
    """One of the data folders: rulesets, templates or fonts."""
    return Path(str(resources.files(f"sheets.{folder}"))).resolve()


def read_bytes(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise SheetsError(f"{path} is not a file. Name the file itself.")
        limits.at_most(path.stat().st_size, limit, f"bytes in {path}")
        return path.read_bytes()
    except OSError as error:
        raise SheetsError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    # Left unrestricted, the detector takes short Windows-1252 files for other code pages.
    readings = charset_normalizer.from_bytes(
        read_bytes(path, limit), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=0.9
    )
    # It judges by samples, and so can rank Windows-1252 level with valid UTF-8.
    text = min(readings, key=lambda r: "utf_8" not in r.could_be_from_charset, default=None)
    if text is None:
        raise SheetsError(f"{path} is not text in a known encoding. Save it as UTF-8.")
    return str(text)


def data_uri(path: Path) -> str:
    kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
    return f"data:{kind};base64,{base64.b64encode(read_bytes(path, limits.PICTURE_BYTES)).decode()}"


def inside(folder: Path, relative: str) -> Path:
    """A file that a ruleset, theme or insert names, which must lie in its own folder."""
    path = folder / relative
    if "\0" in relative or not path.resolve().is_relative_to(folder.resolve()):
        raise SheetsError(f"'{relative}' lies outside {folder.resolve()}. Copy it in there.")
    return path


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write all of the files, or leave every one as it was."""
    token = secrets.token_hex(4)
    drafts = {path: path.parent / f".{token}-{n}.part" for n, path in enumerate(contents)}
    earlier: dict[Path, bytes | None] = {}
    try:
        for path, draft in drafts.items():
            if path.exists() and not path.is_file():
                raise SheetsError(f"Cannot write {path}: it is not a file. Give a file's name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            old = path.read_bytes() if path.exists() and len(drafts) > 1 else None
            draft.replace(path)
            earlier[path] = old
    except OSError as error:
        raise SheetsError(
            f"Cannot write {path}: {error.strerror}. Close any program that has it open, free "
            "some space, or choose another place with -o. Nothing was changed."
        ) from None
    finally:
        for draft in drafts.values():
            if draft.is_file():
                draft.unlink()
        if len(earlier) < len(drafts):
            _restore(earlier)


def _restore(earlier: Mapping[Path, bytes | None]) -> None:
    for path, old in earlier.items():
        if old is None:
            path.unlink()
        else:
            write_files({path: old})
