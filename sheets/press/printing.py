"""Turn a printout into a PDF or a web page."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import TYPE_CHECKING

from sheets.press.html.tree import theme_fonts, web_page
from sheets.press.printout import Extent, Input, Page, Printout, Tightness
from sheets.press.typesetting.pango import PangoMissingError
from sheets.press.workers import Crew

# The PDF libraries are imported where they are used, so that commands without pages start quickly.
if TYPE_CHECKING:
    from pypdf import PageObject, PdfWriter

# One WeasyPrint document holds megabytes a page, so long jobs are set a few pages at a time.
LARGEST_BATCH = 12

log = logging.getLogger("sheets")


@dataclass(frozen=True)
class _Typeset:
    sides: Sequence["PageObject"]
    extent: Extent
    tightness: Tightness


def _batched(pages: Sequence[Page]) -> list[Sequence[Page]]:
    """Even batches, in a number that two or four workers finish together.

    They depend on the pages alone, so the PDF is the same for any number of jobs.
    """
    total = len(pages)
    count = 4 * ceil(total / (4 * LARGEST_BATCH)) if total > LARGEST_BATCH else min(total, 2)
    return [pages[n * total // count : (n + 1) * total // count] for n in range(count)]


class Press:
    """Prints documents of one size and theme, and sets each distinct page only once."""

    def __init__(
        self,
        crew: Crew | None = None,
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self._crew, self._progress = crew or Crew(), progress
        self._set: dict[str, _Typeset] = {}
        self._warned: set[str] = set()

    def measure(self, printout: Printout) -> list[Extent]:
        return [page.extent for page in self._typeset(printout)]

    def pdf_bytes(self, printout: Printout) -> bytes:
        writer = self.pdf(printout)
        from sheets.press.pdf.binding import pdf_bytes

        return pdf_bytes(writer)

    def pdf(self, printout: Printout) -> "PdfWriter":
        set_pages = self._typeset(printout)
        from sheets.press.pdf import binding, forms

        writer = binding.new_pdf(printout.title)
        pages: list[Page] = []
        bookmarks: list[list[tuple[str, ...]]] = []
        inputs: list[Sequence[Input]] = []
        for page, typeset in zip(printout.pages, set_pages, strict=True):
            for index, side in enumerate(typeset.sides):
                binding.add_side(writer, side)
                pages.append(page)
                inputs.append(() if index else typeset.extent.inputs)
                within = [(text,) for text, at in typeset.extent.headings if at == index]
                bookmarks.append([page.bookmark, *within])
        for index, folio in self._folios(printout, pages).items():
            binding.overlay(writer, index, folio)
        binding.add_marks(writer, printout.size, [page.marks for page in pages])
        binding.add_bookmarks(writer, bookmarks)
        forms.add_fields(writer, inputs)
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
        typeset = self._typeset(replace(printout, pages=slips), slight=True)
        return {index: slip.sides[0] for index, slip in zip(numbered, typeset, strict=True)}

    def _typeset(self, printout: Printout, slight: bool = False) -> list[_Typeset]:
        """`slight` pages, such as page numbers, go in one batch and show no progress."""
        new = list({p.html: p for p in printout.pages if p.html not in self._set}.values())
        runs_of_pages = [new] if slight and new else _batched(new)
        batches = [replace(printout, pages=pages) for pages in runs_of_pages]
        proofs = self._crew.typeset(batches)
        # The workers are busy from here on, so these slow imports cost no time.
        from sheets.press.html.glyphs import check_glyphs
        from sheets.press.pdf.binding import split_sides

        if new:
            check_glyphs(replace(printout, pages=new), theme_fonts(printout.theme))
        done = 0
        for batch, proof in zip(batches, proofs, strict=True):
            runs = split_sides(proof.pdf, (extent.sides for extent in proof.extents))
            made = map(_Typeset, runs, proof.extents, proof.tightness)
            self._set.update(zip((page.html for page in batch.pages), made, strict=True))
            for warning in proof.warnings:
                if warning not in self._warned:
                    self._warned.add(warning)
                    log.warning(warning)
            done += len(batch.pages)
            if not slight:
                self._progress(done, len(new))
        return [self._set[page.html] for page in printout.pages]
