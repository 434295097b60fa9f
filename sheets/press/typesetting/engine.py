"""Set pages, tightening each box that overflows and setting its page again."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from sheets.press.html import tree
from sheets.press.html.glyphs import check_glyphs
from sheets.press.html.portraits import portraits_in
from sheets.press.proof import Copy, Extent, PageCopy, Proof, Tightness
from sheets.press.typesetting import weasy
from sheets.press.typesetting.fitting import refuse_the_hopeless, tightened
from sheets.press.typesetting.inputs import inputs_on
from sheets.press.typesetting.portrait_paths import portrait_drawing


def typeset(copy: Copy) -> Proof:
    tightness: list[Tightness] = [{} for _ in copy.pages]
    sides: dict[int, list[weasy.SetSide]] = {}
    pending = list(range(len(copy.pages)))
    with weasy.listening() as warnings:
        while pending:
            laid = _laid_out(copy, {n: tightness[n] for n in pending})
            pending = []
            for n, (section, sides[n]) in laid.items():
                on_paper = [side.laid for side in sides[n]]
                tighter = tightened(section, on_paper, tightness[n], copy.pages[n].remedy)
                if tighter != tightness[n]:
                    tightness[n] = tighter
                    pending.append(n)
        pdf = weasy.pdf_of([side for n in sorted(sides) for side in sides[n]])
    extents = [_extent(page, sides[n], tightness[n]) for n, page in enumerate(copy.pages)]
    return Proof(pdf, extents, [(warning,) for warning in dict.fromkeys(warnings)])


def _laid_out(
    copy: Copy, tightness: dict[int, Tightness]
) -> dict[int, tuple[Element, list[weasy.SetSide]]]:
    """For each of the pages with these numbers, its section and the sides that show it."""
    source = weasy.Source(tree.document(copy.pages[n] for n in tightness), copy.styles)
    sections = dict(zip(tightness, tree.sections_of(source.tree, len(tightness)), strict=True))
    for n, section in sections.items():
        if not tightness[n]:
            refuse_the_hopeless(section, copy.pages[n].flows, copy.pages[n].remedy)
            check_glyphs(section, copy.styles)
        tree.tighten(section, tightness[n])
    tree.share_styles(source.tree)
    addresses = (image.attrib["src"] for image in portraits_in(source.tree))
    drawings = {address: portrait_drawing(address) for address in addresses}
    showing: dict[Element | None, list[weasy.SetSide]] = {}
    for side in source.lay_out(tree.page_css(copy.size), drawings):
        showing.setdefault(side.laid.section, []).append(side)
    if not all(section in showing for section in sections.values()):
        raise tree.broken()
    return {n: (section, showing[section]) for n, section in sections.items()}


def _extent(page: PageCopy, sides: Sequence[weasy.SetSide], tightness: Tightness) -> Extent:
    headings = [(text, index) for index, side in enumerate(sides) for text in side.laid.headings]
    inputs = inputs_on(sides[0].laid) if "data-input" in page.html else []
    return Extent(len(sides), headings, inputs, tightness)
