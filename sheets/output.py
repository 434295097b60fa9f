"""Where a document goes, and the roster that is saved beside it."""

import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from sheets.errors import SheetsError
from sheets.files import write_files
from sheets.press.printing import Press
from sheets.press.printout import Printout
from sheets.roster.file import holds_edits
from sheets.roster.model import Roster
from sheets.roster.writing import roster_json

FOLDER = Path("output")


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text)[:60].strip("-")


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    """A name that no earlier document or roster in the folder has."""
    stem = slug(stem)
    taken = {path.stem.casefold() for path in folder.glob("*")}
    numbered = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
    return folder / (next(name for name in numbered if name.casefold() not in taken) + suffix)


def protect_edits(path: Path, named: bool = False) -> None:
    """Keep an edited roster, and any other JSON file unless the user `named` it as the output."""
    if path.suffix.lower() == ".json" and path.exists() and holds_edits(path, if_other=not named):
        raise SheetsError(
            f"{path} holds edits, or is not a roster, and would be overwritten. Choose another "
            "name with -o, or move that file away."
        )


@dataclass(frozen=True)
class Destination:
    path: Path
    # Newly rolled characters, to be saved under the same stem.
    roster: Roster | None = None

    @classmethod
    def choose(cls, output: Path | None, kind: str, roster: Roster, save: bool) -> "Destination":
        if output is None or output.is_dir():
            stem = f"{roster.ruleset.name} {kind} {roster.seed if roster.characters else ''}"
            output = free_name(output or FOLDER, stem, ".pdf")
        if output.suffix.lower() not in (".pdf", ".html"):
            raise SheetsError(f"Cannot tell what to write to {output}. End it in .pdf or .html.")
        if save:
            protect_edits(output.with_suffix(".json"))
        return cls(output, roster if save else None)

    @property
    def is_html(self) -> bool:
        return self.path.suffix.lower() == ".html"

    def contents(self, printout: Printout, press: Press) -> bytes:
        return press.html(printout).encode() if self.is_html else press.pdf_bytes(printout)

    def write(self, files: dict[Path, bytes]) -> list[Path]:
        if self.roster:
            saved = self.path.with_suffix(".json")
            protect_edits(saved)
            files = {**files, saved: roster_json(self.roster).encode()}
        write_files(files)
        return list(files)

    def publish(self, printout: Printout, press: Press) -> list[Path]:
        return self.write({self.path: self.contents(printout, press)})
