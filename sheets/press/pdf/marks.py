"""Cut, fold and staple marks, drawn with ReportLab."""

import io
from collections.abc import Iterable, Sequence
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from sheets.files import bundled
from sheets.press.geometry.paper import POINTS_PER_MM, Size
from sheets.press.printout import Mark

# Line width in points, grey level, and dash pattern in points.
_PENS: dict[str, tuple[float, float, list[float]]] = {
    "cut": (0.5, 0.0, []),
    "guide": (0.3, 0.45, [1.5, 4]),
    "fold": (0.4, 0.3, [4, 2, 1, 2]),
    "staple": (1.2, 0.0, []),
}


@cache
def _font() -> str:
    pdfmetrics.registerFont(TTFont("Marks", bundled("fonts") / "Alegreya-Medium.ttf"))
    return "Marks"


def new_canvas(file: io.BytesIO, size: Size) -> Canvas:
    # A canvas lists Helvetica, unembedded, unless it starts with another font.
    points = (size.width * POINTS_PER_MM, size.height * POINTS_PER_MM)
    return Canvas(file, pagesize=points, invariant=True, initialFontName=_font())  # type: ignore[arg-type]


def draw(canvas: Canvas, size: Size, marks: Iterable[Mark]) -> None:
    for mark in marks:
        width, grey, dashes = _PENS[mark.kind]
        canvas.setLineWidth(width)
        canvas.setStrokeGray(grey)
        canvas.setDash(dashes)
        ends = (mark.x1, size.height - mark.y1, mark.x2, size.height - mark.y2)
        canvas.line(*(end * POINTS_PER_MM for end in ends))


def marks_pdf(size: Size, pages: Sequence[Iterable[Mark]]) -> bytes:
    file = io.BytesIO()
    canvas = new_canvas(file, size)
    for marks in pages:
        draw(canvas, size, marks)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
