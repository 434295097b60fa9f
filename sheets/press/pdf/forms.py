"""PDF form fields over the places that a page marks with `data-input`.

WeasyPrint's own fields would embed a whole font for every batch of pages.
"""

from collections import Counter
from collections.abc import Sequence

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    NameObject,
    NumberObject,
    RectangleObject,
    TextStringObject,
)

from sheets.press.pdf.objects import added, dictionary, stream
from sheets.press.proof import Input

_PRINTS, _MULTILINE = 4, 1 << 12
_ONE_LINE_POINTS = 26


def add_fields(writer: PdfWriter, inputs: Sequence[Sequence[Input]]) -> None:
    if not any(inputs):
        return
    # Until a field is changed it draws nothing, and the typeset words show through. After that
    # the viewer draws it, on white.
    clear = stream(
        writer,
        b"",
        Type=NameObject("/XObject"),
        Subtype=NameObject("/Form"),
        BBox=RectangleObject((0, 0, 1, 1)),
    )
    white = dictionary(BG=ArrayObject([NumberObject(1)]))
    fields, used = ArrayObject(), Counter[str]()
    for page, its_inputs in zip(writer.pages, inputs, strict=True):
        assert page.indirect_reference is not None
        widgets = ArrayObject()
        for field in its_inputs:
            used[field.name] += 1
            name = field.name if used[field.name] == 1 else f"{field.name}-{used[field.name]}"
            tall = field.multiline or field.rectangle[3] - field.rectangle[1] > _ONE_LINE_POINTS
            widget = dictionary(
                Type=NameObject("/Annot"),
                Subtype=NameObject("/Widget"),
                FT=NameObject("/Tx"),
                T=TextStringObject(name),
                V=TextStringObject(field.value),
                Rect=RectangleObject(field.rectangle),
                F=NumberObject(_PRINTS),
                Ff=NumberObject(_MULTILINE * field.multiline),
                DA=TextStringObject(f"/Helv {9 if field.multiline else 14 if tall else 0} Tf 0 g"),
                MK=white,
                AP=dictionary(N=clear),
                P=page.indirect_reference,
            )
            widgets.append(added(writer, widget))
        page[NameObject("/Annots")] = widgets
        fields += widgets
    helvetica = dictionary(
        Type=NameObject("/Font"),
        Subtype=NameObject("/Type1"),
        BaseFont=NameObject("/Helvetica"),
        Encoding=NameObject("/WinAnsiEncoding"),
    )
    form = dictionary(Fields=fields, DR=dictionary(Font=dictionary(Helv=helvetica)))
    writer.root_object[NameObject("/AcroForm")] = added(writer, form)
