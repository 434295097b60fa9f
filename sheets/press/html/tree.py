"""Pages joined into one HTML document, for the PDF engine or for a browser."""

import itertools
import re
from collections.abc import Iterable
from pathlib import Path

from markupsafe import escape

from sheets.errors import SheetsError
from sheets.files import bundled, data_uri, read_text
from sheets.press.geometry.paper import Size
from sheets.press.html.theme import Theme
from sheets.press.printout import Page, Printout, Tightness

_FIT = re.compile(r' data-fit="')
_PLACING = re.compile(r' style="((?:left|width):[\w:;.% -]*)"')
_URL = re.compile(r"""url\(\s*(["']?)(?!data:|#)(.+?)\1\s*\)""")
_NO_NETWORK = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_BROWSER_CSS = """
html { print-color-adjust: exact }
@media screen {
  html { background: #888 }
  body > section { margin: 5mm auto; background: white }
  body > section.flows { padding: 10mm }
}
.marks { position: absolute; left: 0; top: 0; stroke: black; stroke-width: .15 }
.marks .guide, .marks .fold { stroke-dasharray: 1 1.5 }
"""


def section(number: int, page: Page, tightness: Tightness, extra: str = "") -> str:
    boxes = itertools.count()

    def numbered(match: re.Match[str]) -> str:
        box = next(boxes)
        tight = " ".join(map(str, range(1, tightness.get(box, 0) + 1)))
        return f' data-box="{box}"' + (f' data-tight="{tight}"' if tight else "") + match[0]

    kind = "flows" if page.flows else "fixed"
    html = _FIT.sub(numbered, page.html)
    return f'<section class="{kind}" data-page="{number}">{html}{extra}</section>'


def document(sections: Iterable[str], head: str = "") -> str:
    return (
        f'<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">{head}</head>'
        f"<body>{''.join(sections)}</body></html>"
    )


def with_shared_styles(sections: str) -> str:
    """A document with its boxes' places and widths in a style sheet.

    WeasyPrint works out a style once for all elements that match the same rules, but a `style`
    attribute makes an element and everything in it unique.
    """
    numbers: dict[str, int] = {}
    body = _PLACING.sub(
        lambda match: f' data-place="{numbers.setdefault(match[1], len(numbers))}"', sections
    )
    rules = "".join(f'[data-place="{n}"]{{{style}}}' for style, n in numbers.items())
    return document([body], f"<style>{rules}</style>")


def page_css(size: Size) -> str:
    width, height = f"{size.width:.3f}mm", f"{size.height:.3f}mm"
    return f"@page {{ size: {width} {height} }}section.fixed {{ width: {width}; height: {height} }}"


def theme_file(address: str, style_sheet: Path, theme: Theme) -> Path:
    """The file that a style sheet names. `fonts/NAME` falls back on the bundled fonts."""
    for folder in (style_sheet.parent, bundled("fonts")):
        name = address.removeprefix("fonts/") if folder == bundled("fonts") else address
        path = (folder / name).resolve()
        if any(map(path.is_relative_to, theme.folders)) and path.is_file():
            return path
    raise SheetsError(
        f"{style_sheet} asks for '{address}', which is not a file in its folder. Copy it there."
    )


def theme_css(theme: Theme, embed: bool) -> str:
    """The theme's style sheets as one, with each address made absolute or embedded."""

    def addressed(style_sheet: Path) -> str:
        def absolute(match: re.Match[str]) -> str:
            path = theme_file(match[2], style_sheet, theme)
            return f'url("{data_uri(path) if embed else path.as_uri()}")'

        return _URL.sub(absolute, _css(style_sheet))

    return "\n".join(map(addressed, theme.style_sheets))


def theme_fonts(theme: Theme) -> list[Path]:
    return [
        theme_file(match[2], style_sheet, theme)
        for style_sheet in theme.style_sheets
        for match in _URL.finditer(_css(style_sheet))
        if match[2].lower().endswith((".ttf", ".otf"))
    ]


def _css(style_sheet: Path) -> str:
    return re.sub(r"/\*.*?\*/", "", read_text(style_sheet), flags=re.DOTALL)


def web_page(printout: Printout, tightness: Iterable[Tightness]) -> str:
    """One file with its fonts and pictures inside, which can ask the network for nothing."""
    size = printout.size
    css = theme_css(printout.theme, embed=True) + page_css(size) + _BROWSER_CSS
    css += f"@media screen {{ section.flows {{ width: {size.width}mm }} }}"
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_NO_NETWORK}">'
        f"<title>{escape(printout.title)}</title><style>{css.replace('</', '< /')}</style>"
    )
    pages = enumerate(zip(printout.pages, tightness, strict=False))
    return document((section(n, page, t, _marks(page, size)) for n, (page, t) in pages), head)


def _marks(page: Page, size: Size) -> str:
    lines = "".join(
        f'<path class="{m.kind}" d="M{m.x1:.2f} {m.y1:.2f}L{m.x2:.2f} {m.y2:.2f}"/>'
        for m in page.marks
    )
    return lines and f'<svg class="marks" viewBox="0 0 {size.width} {size.height}">{lines}</svg>'
