"""Style sheets for WeasyPrint, each rule read only once a page has what it selects.

A document uses a fifth of the rules, and every element would be tried against them all.
"""

import logging
import mimetypes
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from sheets.embedding import file_within
from sheets.files import bundled
from sheets.press.proof import Styles
from sheets.press.typesetting.weasy.library import weasyprint
from sheets.press.typesetting.weasy.messages import listening

# The markers of lists and notes, for which the default styles give every element six more styles.
MARKED = "::marker"
_MARKED_WORDS = ("<li", "<summary", "list-item", "footnote", "note(", "counter(", "counters(")
_MARKERS = ("marker", "footnote-", "note-")
# Room in the order of rules for all that one of them can turn into.
_ORDER_STEP = 10_000


class _Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
    """The default fetcher would embed any local file, and reach the network."""

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(allowed_protocols=("data",))
        self._folders = folders

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        path = file_within(url, self._folders)
        kind = {"Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream"}
        return weasyprint.urls.URLFetcherResponse(url, path.read_bytes(), kind)


class Sheet:
    """Rules past the line `sound_until` are a GM's, and are read at once for their faults."""

    def __init__(
        self, css: str, sound_until: float, fetcher: Any = None, fonts: Any = None
    ) -> None:
        self.css = weasyprint.CSS(string="")
        self._fetcher, self._fonts = fetcher, fonts
        self._waiting: dict[int, tuple[Any, list[frozenset[str]]]] = {}
        self._seen: set[str] = set()
        for place, rule in enumerate(tinycss2.parse_stylesheet(css, True, True)):
            if rule.source_line > sound_until:
                self._read(place, rule)
            elif rule.type == "qualified-rule":
                self._waiting[place] = rule, list(_needs(rule.prelude))
            elif rule.lower_at_keyword == "counter-style":
                self._waiting[place] = rule, [frozenset([MARKED])]
            else:
                self._read(place, rule)

    def for_features(self, features: set[str]) -> Any:
        if not features <= self._seen:
            self._seen |= features
            for place, (rule, needs) in list(self._waiting.items()):
                if any(needed <= self._seen for needed in needs):
                    self._read(place, rule)
                    del self._waiting[place]
        return self.css

    def _read(self, place: int, rule: Any) -> None:
        css = self.css
        css.matcher.order = place * _ORDER_STEP
        counters = {} if self._fonts else weasyprint.html.UA_COUNTER_STYLE
        weasyprint.css.preprocess_stylesheet(
            "print", None, [rule], self._fetcher, css.matcher, css.page_rules, css.layers,
            self._fonts, counters, {},
        )  # fmt: skip


def _needs(prelude: Sequence[Any]) -> Iterator[frozenset[str]]:
    """For each selector, some of what a document must have for it to match."""
    needed: set[str] = set()
    before = ""
    for token in prelude:
        if token == ",":
            yield frozenset(needed)
            needed = set()
        elif token.type == "ident" and before != ":":
            needed.add(f".{token.value}" if before == "." else token.lower_value)
        elif token.type == "ident" and token.lower_value.startswith(_MARKERS):
            needed.add(MARKED)
        elif token.type == "[] block" and token.content[0].type == "ident":
            needed.add(f"[{token.content[0].lower_value}]")
        before = ":" if token == ":" else "." if token == "." else ""
    yield frozenset(needed)


def features_of(tree: Element, *texts: str) -> set[str]:
    """Its tags, classes and attributes, as `_needs` spells them."""
    elements = [element for element in tree.iter() if isinstance(element.tag, str)]
    classes = " ".join({element.get("class", "") for element in elements}).split()
    lowered = [text.lower() for text in texts]
    return {
        *(tag.rpartition("}")[2].lower() for tag in {element.tag for element in elements}),
        *(f".{name}" for name in classes),
        *(f"[{name}]" for name in set().union(*(element.attrib for element in elements))),
        *[MARKED] * any(word in text for word in _MARKED_WORDS for text in lowered),
    }


@cache
def defaults(marked: bool) -> Sheet:
    """Two, so that one list does not slow every later page."""
    return Sheet(weasyprint.html.UA, float("inf"))


@dataclass(frozen=True)
class Theme:
    fetcher: Any
    fonts: Any
    sheet: Sheet
    warnings: list[str]


@lru_cache(maxsize=4)
def _parsed(styles: Styles) -> Theme:
    fetcher, fonts = _Fetcher(styles.folders), weasyprint.text.fonts.FontConfiguration()
    own = (line for line, file in styles.origins if not file.is_relative_to(bundled("templates")))
    with listening() as warnings:
        sheet = Sheet(styles.css, next(own, float("inf")), fetcher, fonts)
    return Theme(fetcher, fonts, sheet, [_traced(warning, styles) for warning in warnings])


def _traced(warning: str, styles: Styles) -> str:
    """WeasyPrint counts the lines of all the style sheets together."""
    if not (spot := re.search(r" at (\d+):\d+", warning)):
        return warning
    before, file = max(origin for origin in styles.origins if origin[0] < int(spot[1]))
    return f"{file}, line {int(spot[1]) - before}: {warning.replace(spot[0], '')}"


def theme_for(styles: Styles) -> Theme:
    """Every job hears of a style sheet's faults, and not only the one that had it parsed."""
    theme = _parsed(styles)
    for warning in theme.warnings:
        logging.getLogger("weasyprint").warning("%s", warning)
    return theme
