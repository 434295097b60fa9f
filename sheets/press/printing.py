"""Turn a printout into a PDF or a web page."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import repeat
from typing import TYPE_CHECKING

from sheets.press.markup import theme_fonts, web_page
from sheets.press.pango import PangoMissingError
from sheets.press.printout import Printout

# The PDF libraries are imported where they are used, so that commands without pages start quickly.
if TYPE_CHECKING:
    from pypdf import PdfWriter

    from sheets.press.engine import Proof

# One WeasyPrint document holds megabytes a page, so long jobs are set a few pages at a time.
BATCH_PAGES = 8

log = logging.getLogger("sheets")


@dataclass(frozen=True)
class Press:
    progress: Callable[[int, int], None] = lambda done, total: None

    def pdf_bytes(self, printout: Printout) -> bytes:
        from sheets.press.binding import pdf_bytes

        return pdf_bytes(self.pdf(printout))

    def pdf(self, printout: Printout) -> "PdfWriter":
        from sheets.press import binding

        distinct = _distinct(printout)
        runs = (
            run for p in self._proofs(distinct) for run in binding.split_sides(p.pdf, p.lengths)
        )
        sides_of = dict(zip((page.html for page in distinct.pages), runs, strict=True))
        writer = binding.new_pdf(printout.title)
        bound = [(page, side) for page in printout.pages for side in sides_of[page.html]]
        for _, side in bound:
            binding.add_side(writer, side)
        binding.add_marks(writer, printout.size, [page.marks for page, _ in bound])
        binding.add_bookmarks(writer, [page.bookmark for page, _ in bound])
        if printout.bleed:
            binding.set_trim(writer, printout.bleed)
        return writer

    def html(self, printout: Printout) -> str:
        try:
            fitted = [
                tightness for proof in self._proofs(printout) for tightness in proof.tightness
            ]
        except PangoMissingError:
            log.warning("Without Pango, long text cannot be measured. Look the pages over.")
            return web_page(printout, repeat({}))
        return web_page(printout, fitted)

    def _proofs(self, printout: Printout) -> Iterator["Proof"]:
        from sheets.press.engine import typeset
        from sheets.press.glyphs import check_glyphs

        check_glyphs(printout, theme_fonts(printout.theme))
        pages, said = printout.pages, set()
        for start in range(0, len(pages), BATCH_PAGES):
            self.progress(start, len(pages))
            proof = typeset(replace(printout, pages=pages[start : start + BATCH_PAGES]))
            for warning in proof.warnings:
                if warning not in said:
                    said.add(warning)
                    log.warning(warning)
            yield proof
        self.progress(len(pages), len(pages))


def _distinct(printout: Printout) -> Printout:
    """Each page once, however often it is printed."""
    return replace(printout, pages=list({page.html: page for page in printout.pages}.values()))
