"""A Markdown file without its comments and its front matter, and where each line came from."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml

from sheets import journal, limits
from sheets.errors import SheetsError
from sheets.files import read_text

_GONE = "\0"
# Code is matched only so that what looks like a comment in it is passed over.
_COMMENTS = re.compile(
    r"(?P<code>^(?P<fence>```|~~~)(?!css)[^`\n]*\n(?:.*?\n)??(?P=fence)|`[^`\n]+`)"
    r"|<!--.*?(?:-->|(?P<open>\Z))|%%.*?(?:%%|(?P<unshut>\Z))"
    r"|<div class=.(?:pageNumber|footnote)[^>]*>[^<]*</div>"
    r"|(?P<styles><style\b.*?(?:</style>|\Z)|^```css\n.*?(?:^```|\Z))",
    re.DOTALL | re.MULTILINE,
)
# Homebrewery fences its front matter as code.
_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(?=[\w-]+ *:|#)(?P<yaml>(?:.*\n)*?)(?:---|\.\.\.)"
    r"|```metadata\n(?P<brew>(?:.*\n)*?)```)[ \t]*\n"
)
_KEYS = ("title", "subtitle", "author", "cover", "blurb", "credits", "game", "seed", "language")
_ALSO_READ = ("authors", "credit", "lang")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    # For each line of the text, its number in the file.
    numbers: Sequence[int]
    # The front matter, each value with its line.
    facts: Mapping[str, tuple[str, int]]

    def line(self, index: int) -> int:
        return self.numbers[min(index, len(self.numbers) - 1)]

    def warn(self, index: int, words: str) -> None:
        journal.warn(words, file=str(self.path), line=self.line(index))

    def fault(self, index: int, words: str) -> SheetsError:
        return SheetsError(words, file=str(self.path), line=self.line(index))


def read_source(path: Path) -> Source:
    text = "\n".join(read_text(path).replace(_GONE, "").splitlines()) + "\n"
    text = unicodedata.normalize("NFC", text)
    limits.at_most(len(text), limits.MANUSCRIPT_LETTERS, f"letters in {path}", "Make it two zines.")
    facts = {}
    if front := _FRONT_MATTER.match(text):
        start = front.start("yaml" if front["yaml"] is not None else "brew")
        facts = _facts(front["yaml"] or front["brew"] or "", path, text.count("\n", 0, start))
        text = _blanked(front[0][:-1]) + text[front.end() - 1 :]

    def uncommented(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        if found["styles"] or found["open"] is not None or found["unshut"] is not None:
            said = (
                "styles are not read here; a theme can hold them"
                if found["styles"]
                else "this comment is never closed, so all the rest is left out"
            )
            journal.warn(f"{said}.", file=str(path), line=text.count("\n", 0, found.start()) + 1)
        return _blanked(found[0])

    kept = [
        (number, line.replace(_GONE, ""))
        for number, line in enumerate(_COMMENTS.sub(uncommented, text).split("\n"), 1)
        if _GONE not in line or line.strip(f"> \t{_GONE}")
    ] or [(1, "")]
    # Where # is typed with the Option key, the space after it is often a no-break one.
    body = re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", "\n".join(line for _, line in kept))
    return Source(path, body, [number for number, _ in kept], facts)


def _blanked(text: str) -> str:
    return "\n".join(_GONE for _ in text.split("\n"))


def _facts(text: str, path: Path, above: int) -> dict[str, tuple[str, int]]:
    limits.at_most(len(text), limits.TEXT_LENGTH, f"letters in the front matter of {path}")
    try:
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + above + 1
        remedy = "Write `title: words`, with quotes round words that have a colon."
        raise SheetsError(
            f"the front matter cannot be read. {remedy}", file=str(path), line=line
        ) from None
    facts = {}
    for key, value in root.value if isinstance(root, yaml.MappingNode) else ():
        items = value.value if isinstance(value, yaml.SequenceNode) else [value]
        words = [item.value.strip() for item in items if isinstance(item, yaml.ScalarNode)]
        name, line = str(key.value).casefold(), key.start_mark.line + above + 1
        facts[name] = ", ".join(words), line
        # Other programs keep keys of their own here, so only a near miss is remarked on.
        if name not in _KEYS + _ALSO_READ and (near := get_close_matches(name, _KEYS, 1, 0.8)):
            said = f"'{name}' is not read. Did you mean '{near[0]}'?"
            journal.warn(said, file=str(path), line=line)
    return facts
