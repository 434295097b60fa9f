"""One HTML file with its fonts and pictures inside, which can ask the network for nothing."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.press.geometry.marks import Mark
from sheets.press.geometry.paper import Size
from sheets.press.html import tree
from sheets.press.html.for_browser import markup_of, whole_page
from sheets.press.html.glyphs import drop_strays
from sheets.press.html.style_sheets import embedded_css, styles_of
from sheets.press.printout import Printout
from sheets.press.proof import Copy, Tightness

# How far every box is tightened where nothing can measure it.
_UNMEASURED = 3
_BROWSER_CSS = """
@media screen {
  html { background: #888 }
  body > section { margin: 5mm auto; background: white }
  body > section.flows { padding: 10mm }
}
.marks { position: absolute; left: 0; top: 0; stroke: black; stroke-width: .15 }
.marks .guide, .marks .fold { stroke-dasharray: 1 1.5 }
"""


def web_page(printout: Printout, sections: Sequence[str]) -> str:
    size = printout.size
    css = embedded_css(styles_of(printout.theme)) + tree.page_css(size) + _BROWSER_CSS
    css += f"@media screen {{ section.flows {{ width: {size.width}mm }} }}"
    return whole_page(printout.title, css, "".join(sections), printout.language)


def web_sections(
    copy: Copy, marks: Sequence[Sequence[Mark]], tightness: Sequence[Tightness | None]
) -> list[str]:
    pages = [
        replace(page, html=page.html + _drawn(its_marks, copy.size))
        for page, its_marks in zip(copy.pages, marks, strict=True)
    ]
    sections = tree.sections_of(tree.parsed(tree.document(pages)), len(pages))
    for section, its_tightness in zip(sections, tightness, strict=True):
        drop_strays(section, copy.styles)
        guessed = dict.fromkeys(range(len(tree.fitted_boxes(section))), _UNMEASURED)
        tree.tighten(section, guessed if its_tightness is None else its_tightness)
    return list(map(markup_of, sections))


def _drawn(marks: Sequence[Mark], size: Size) -> str:
    lines = "".join(
        f'<path class="{m.kind}" d="M{m.x1:.2f} {m.y1:.2f}L{m.x2:.2f} {m.y2:.2f}"/>' for m in marks
    )
    return lines and f'<svg class="marks" viewBox="0 0 {size.width} {size.height}">{lines}</svg>'
