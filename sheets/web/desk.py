"""What every screen shares: the folder, the press, and what has lately been made."""

import os
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from cachetools import LRUCache
from fastapi import Depends, Request

from sheets.actions.own_files import kind_of
from sheets.errors import SheetsError
from sheets.files import inside
from sheets.press.press import Press
from sheets.press.rehearsal import Leaf
from sheets.store.store import Store
from sheets.web.address import Address

T = TypeVar("T")
Spelling = Callable[[Sequence[str], Mapping[str, object]], str]

ENDINGS = {
    "table": (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".md", ".markdown"),
    "ruleset": (".yaml", ".yml"),
    "roster": (".json",),
    "insert": (".md", ".markdown"),
    "picture": (".png", ".jpg", ".jpeg", ".svg"),
}
LISTED = 300
LEAVES = 2_000


class Recent(Generic[T]):
    """The latest few of something, for any thread."""

    def __init__(self, most: int, size: Callable[[T], int] = lambda _: 1) -> None:
        self._kept: LRUCache[Hashable, T] = LRUCache(most, size)
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._kept.get(key)

    def put(self, key: Hashable, value: T) -> T:
        with self._lock:
            if self._kept.getsizeof(value) <= self._kept.maxsize:
                self._kept[key] = value
        return value


def _weight(leaves: Sequence[Leaf]) -> int:
    """Eight small previews are kept, or one of any size."""
    return min(max(len(leaves), LEAVES // 8), LEAVES)


class Desk:
    def __init__(self, folder: Path, press: Press, spell: Spelling, address: Address) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.press, self.spell, self.address = folder.resolve(), press, spell, address
        self.store = Store(self.folder)
        self.previews: Recent[Sequence[Leaf]] = Recent(LEAVES, _weight)
        self.pictures: Recent[bytes] = Recent(8_000_000, len)
        self.downloads: Recent[Sequence[Path]] = Recent(64)
        self.glances: Recent[Any] = Recent(2 * LISTED)

    def path(self, name: str) -> Path:
        """A file that the page names, which must lie in the folder."""
        parts = name.replace("\\", "/").split("/")
        if len(name) > 200 or any(not part or part[0] == "." or ":" in part for part in parts):
            raise SheetsError(f"'{name[:200]}' is not the name of a file in the folder.")
        return inside(self.folder, name)

    def name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def shortened(self, text: str) -> str:
        return text.replace(f"{self.folder}{os.sep}", "")

    def files(self, kind: str) -> list[str]:
        """The newest first, from the folder and those directly in it."""
        found = [
            path
            for pattern in ("[!.]*", "[!.]*/[!.]*")
            for path in self.folder.glob(pattern)
            if path.suffix.lower() in (*ENDINGS[kind], ".json") and self._holds(path)
            if path.suffix.lower() not in (".json", ".txt") or kind_of(path) == kind
        ]
        found.sort(key=lambda path: (-path.stat().st_mtime, path))
        return [self.name(p) for p in found if not p.name.endswith(".schema.json")][:LISTED]

    def themes(self) -> list[str]:
        style_sheets = filter(self._holds, self.folder.glob("[!.]*/*.css"))
        return sorted({self.name(path.parent) for path in style_sheets})

    def _holds(self, path: Path) -> bool:
        return path.is_file() and path.resolve().is_relative_to(self.folder)


def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]
