"""Pages drawn on the sides of the sheets that fold into them."""

from collections.abc import Sequence

from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject

from sheets.press.geometry.imposition import Side
from sheets.press.geometry.paper import POINTS_PER_MM, Size
from sheets.press.pdf.binding import as_form, new_pdf
from sheets.press.pdf.marks import add_marks
from sheets.press.pdf.objects import dictionary, stream
from sheets.press.printout import Printout


def impose(reading: PdfWriter, printout: Printout, sheet: Size, sides: Sequence[Side]) -> PdfWriter:
    writer = new_pdf(printout.title, printout.language)
    for side in sides:
        forms, drawing = DictionaryObject(), []
        for placing in side.placings:
            page, name = reading.pages[placing.page], f"/Page{placing.page + 1}"
            forms[NameObject(name)] = as_form(writer, page)
            box, sign = placing.box, -1 if placing.upside_down else 1
            x, y = (box.right, box.top) if placing.upside_down else (box.left, box.bottom)
            x, y = x * POINTS_PER_MM, (sheet.height - y) * POINTS_PER_MM
            drawing.append(f"q {sign} 0 0 {sign} {x:.3f} {y:.3f} cm {name} Do Q")
        made = writer.add_blank_page(sheet.width * POINTS_PER_MM, sheet.height * POINTS_PER_MM)
        made[NameObject("/Resources")] = dictionary(XObject=forms)
        made[NameObject("/Contents")] = stream(writer, "\n".join(drawing).encode())
    add_marks(writer, sheet, [side.marks for side in sides])
    return writer
