"""Turn a printout into a PDF or a web page."""

import io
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
        from sheets.press.binding import add_bookmarks, add_marks, new_pdf

        writer = new_pdf(printout.title)
        lengths: list[int] = []
        for proof in self._proofs(printout):
            writer.append(io.BytesIO(proof.pdf), import_outline=False)
            lengths += proof.lengths
        sides = [page for page, n in zip(printout.pages, lengths, strict=True) for _ in range(n)]
        add_marks(writer, printout.size, [page.marks for page in sides])
        add_bookmarks(writer, [page.bookmark for page in sides])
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
