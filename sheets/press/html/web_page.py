"""One HTML file with its fonts and pictures inside, which can ask the network for nothing."""

from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element, tostring

from markupsafe import escape

from sheets.embedding import svg_uri
from sheets.press.geometry.marks import Mark
from sheets.press.geometry.paper import Size
from sheets.press.html import tree
from sheets.press.html.glyphs import drop_strays
from sheets.press.html.portraits import portrait_svg, portraits_in
from sheets.press.html.style_sheets import embedded_css
from sheets.press.html.theme import DOCTYPE
from sheets.press.printout import Printout
from sheets.press.proof import Copy, Tightness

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
# What could lead a browser elsewhere, and what it reads by other rules than our parser does.
_NOT_FOR_PAPER = frozenset(
    [
        "meta",
        "base",
        "link",
        "script",
        "iframe",
        "frame",
        "object",
        "embed",
        "form",
        "noscript",
        "noembed",
        "noframes",
        "xmp",
        "plaintext",
        "template",
        "math",
    ]
)


def web_page(printout: Printout, sections: Sequence[str]) -> str:
    size = printout.size
    css = embedded_css(printout.theme) + tree.page_css(size) + _BROWSER_CSS
    css += f"@media screen {{ section.flows {{ width: {size.width}mm }} }}"
    return (
        f'{DOCTYPE}<meta http-equiv="Content-Security-Policy" content="{_NO_NETWORK}">'
        f"<title>{escape(printout.title)}</title><style>{_kept_in_style(css)}</style></head>"
        f"<body>{''.join(sections)}</body></html>"
    )


def web_sections(
    copy: Copy, marks: Sequence[Sequence[Mark]], tightness: Sequence[Tightness]
) -> list[str]:
    pages = [
        replace(page, html=page.html + _drawn(its_marks, copy.size))
        for page, its_marks in zip(copy.pages, marks, strict=True)
    ]
    sections = tree.sections_of(tree.parsed(tree.document(pages)), len(pages))
    for section, its_tightness in zip(sections, tightness, strict=True):
        drop_strays(section, copy.styles)
        tree.tighten(section, its_tightness)
        for image in portraits_in(section):
            image.set("src", svg_uri(portrait_svg(image.attrib["src"])))
        _scrub(section)
        section.tail = None
    return [tostring(section, "unicode", "html") for section in sections]


def _scrub(element: Element) -> None:
    element.tag = element.tag.rpartition("}")[2] if isinstance(element.tag, str) else "meta"
    element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    if element.tag.lower() in _NOT_FOR_PAPER:
        element.tag, element.attrib, element.text, element[:] = "wbr", {}, None, []
    elif element.tag.lower() == "style":
        element.text = _kept_in_style(element.text or "")
    for child in element:
        _scrub(child)


def _kept_in_style(css: str) -> str:
    return css.replace("<", "\\3c ")


def _drawn(marks: Sequence[Mark], size: Size) -> str:
    lines = "".join(
        f'<path class="{m.kind}" d="M{m.x1:.2f} {m.y1:.2f}L{m.x2:.2f} {m.y2:.2f}"/>' for m in marks
    )
    return lines and f'<svg class="marks" viewBox="0 0 {size.width} {size.height}">{lines}</svg>'
