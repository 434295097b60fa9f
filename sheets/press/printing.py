"""Turn a printout into a PDF or a web page."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sheets.press.markup import Tightness, theme_fonts, web_page
from sheets.press.pango import PangoMissingError
from sheets.press.printout import Extent, Page, Printout

# The PDF libraries are imported where they are used, so that commands without pages start quickly.
if TYPE_CHECKING:
    from pypdf import PageObject, PdfWriter

# One WeasyPrint document holds megabytes a page, so long jobs are set a few pages at a time.
BATCH_PAGES = 8

log = logging.getLogger("sheets")


@dataclass(frozen=True)
class _Typeset:
    sides: Sequence["PageObject"]
    extent: Extent
    tightness: Tightness


class Press:
    """Prints documents of one size and theme, and sets each distinct page only once."""

    def __init__(self, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        self._progress = progress
        self._set: dict[str, _Typeset] = {}
        self._warned: set[str] = set()

    def measure(self, printout: Printout) -> list[Extent]:
        return [page.extent for page in self._typeset(printout)]

    def pdf_bytes(self, printout: Printout) -> bytes:
        from sheets.press.binding import pdf_bytes

        return pdf_bytes(self.pdf(printout))

    def pdf(self, printout: Printout) -> "PdfWriter":
        from sheets.press import binding

        writer = binding.new_pdf(printout.title)
        pages: list[Page] = []
        bookmarks: list[list[tuple[str, ...]]] = []
        for page, typeset in zip(printout.pages, self._typeset(printout), strict=True):
            for index, side in enumerate(typeset.sides):
                binding.add_side(writer, side)
                pages.append(page)
                within = [(text,) for text, at in typeset.extent.headings if at == index]
                bookmarks.append([page.bookmark, *within])
        for index, folio in self._folios(printout, pages).items():
            binding.overlay(writer, index, folio)
        binding.add_marks(writer, printout.size, [page.marks for page in pages])
        binding.add_bookmarks(writer, bookmarks)
        if printout.bleed:
            binding.set_trim(writer, printout.bleed)
        return writer

    def html(self, printout: Printout) -> str:
        try:
            return web_page(printout, [page.tightness for page in self._typeset(printout)])
        except PangoMissingError:
            log.warning("Without Pango, long text cannot be measured. Look the pages over.")
            return web_page(printout, [{}] * len(printout.pages))

    def _folios(self, printout: Printout, pages: Sequence[Page]) -> dict[int, "PageObject"]:
        """Page numbers are set apart from their pages, which do not know where they will fall."""
        numbered = [index for index, page in enumerate(pages) if page.folio]
        slips = [Page(printout.theme.render("folio.html", number=n + 1)) for n in numbered]
        typeset = self._typeset(replace(printout, pages=slips), len(slips), quiet=True)
        return {index: slip.sides[0] for index, slip in zip(numbered, typeset, strict=True)}

    def _typeset(
        self, printout: Printout, batch: int = BATCH_PAGES, quiet: bool = False
    ) -> list[_Typeset]:
        from sheets.press.binding import split_sides
        from sheets.press.engine import typeset
        from sheets.press.glyphs import check_glyphs

        new = list({p.html: p for p in printout.pages if p.html not in self._set}.values())
        if new:
            check_glyphs(replace(printout, pages=new), theme_fonts(printout.theme))
        for start in range(0, len(new), batch or 1):
            pages = new[start : start + batch]
            proof = typeset(replace(printout, pages=pages))
            runs = split_sides(proof.pdf, (extent.sides for extent in proof.extents))
            for page, made in zip(
                pages, map(_Typeset, runs, proof.extents, proof.tightness), strict=True
            ):
                self._set[page.html] = made
            for warning in proof.warnings:
                if warning not in self._warned:
                    self._warned.add(warning)
                    log.warning(warning)
            if not quiet:
                self._progress(start + len(pages), len(new))
        return [self._set[page.html] for page in printout.pages]
