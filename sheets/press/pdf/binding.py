"""Typeset pages gathered into one PDF, with its marks, bookmarks and title."""

import io
import itertools
import re
from collections.abc import Iterable, Sequence

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    PdfObject,
    RectangleObject,
)

from sheets.press.geometry.paper import POINTS_PER_MM, Size
from sheets.press.pdf.marks import marks_pdf
from sheets.press.printout import Mark


def new_pdf(title: str) -> PdfWriter:
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    writer.metadata = {"/Title": title, "/Creator": "Funnel Sheets"}
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    return writer


def split_sides(pdf: bytes, lengths: Iterable[int]) -> list[list[PageObject]]:
    """The PDF's pages, in runs of these lengths."""
    sides = iter(PdfReader(io.BytesIO(pdf)).pages)
    return [list(itertools.islice(sides, length)) for length in lengths]


def add_side(writer: PdfWriter, side: PageObject) -> None:
    # Links between pages do not survive their being bound in another order.
    writer.add_page(side, excluded_keys=["/Annots"])


def pdf_bytes(writer: PdfWriter) -> bytes:
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def stream(writer: PdfWriter, data: bytes, **entries: PdfObject) -> IndirectObject:
    made = DecodedStreamObject()
    made.set_data(data)
    made.update({NameObject(f"/{key}"): value for key, value in entries.items()})
    return writer._add_object(made.flate_encode())


def as_form(writer: PdfWriter, page: PageObject) -> IndirectObject:
    """A page as a Form XObject, which other pages can show without parsing it."""
    contents = page.get_contents()
    return stream(
        writer,
        b"" if contents is None else contents.get_data(),
        Type=NameObject("/XObject"),
        Subtype=NameObject("/Form"),
        BBox=page.mediabox,
        Resources=page.raw_get("/Resources").clone(writer),
    )


def _draw_over(page: PageObject, save: IndirectObject, drawing: IndirectObject) -> None:
    under = page.raw_get("/Contents")
    parts = under if isinstance(under, ArrayObject) else [under]
    page[NameObject("/Contents")] = ArrayObject([save, *parts, drawing])


def overlay(writer: PdfWriter, index: int, over: PageObject) -> None:
    """Show another page on top of this one."""
    page = writer.pages[index]
    forms = {
        NameObject("/Under"): as_form(writer, page),
        NameObject("/Over"): as_form(writer, over),
    }
    resources = {NameObject("/XObject"): DictionaryObject(forms)}
    page[NameObject("/Resources")] = DictionaryObject(resources)
    page[NameObject("/Contents")] = stream(writer, b"/Under Do /Over Do")


def add_marks(writer: PdfWriter, size: Size, marks: Sequence[tuple[Mark, ...]]) -> None:
    """Draw each distinct set of marks once, and show it on every page that has it."""
    distinct = list(dict.fromkeys(filter(None, marks)))
    if not distinct:
        return
    drawn = PdfReader(io.BytesIO(marks_pdf(size, distinct))).pages
    save = stream(writer, b"q\n")
    overlays = {
        key: stream(writer, b"\nQ\n" + _strokes(page))
        for key, page in zip(distinct, drawn, strict=True)
    }
    for page, key in zip(writer.pages, marks, strict=True):
        if key:
            _draw_over(page, save, overlays[key])


def _strokes(page: PageObject) -> bytes:
    """The page's drawing without the font that ReportLab selects, so it needs no resources."""
    contents = page.get_contents()
    assert contents is not None
    return re.sub(rb"BT.*?ET", b"", contents.get_data(), flags=re.DOTALL)


def set_trim(writer: PdfWriter, bleed: float) -> None:
    inset = bleed * POINTS_PER_MM
    for page in writer.pages:
        box = page.mediabox
        page.bleedbox = box
        page.trimbox = RectangleObject((inset, inset, box.width - inset, box.height - inset))


def add_bookmarks(writer: PdfWriter, bookmarks: Sequence[Sequence[tuple[str, ...]]]) -> None:
    made: dict[tuple[str, ...], IndirectObject] = {}
    for page, paths in zip(writer.pages, bookmarks, strict=True):
        for path in (whole[: n + 1] for whole in paths for n in range(len(whole))):
            if path not in made:
                parent = made.get(path[:-1])
                made[path] = writer.add_outline_item(
                    title=path[-1], page_number=page, parent=parent
                )
