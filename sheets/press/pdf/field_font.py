"""The font of form fields. It is embedded whole, since nobody knows what will be typed."""

import io
from dataclasses import dataclass
from functools import cache

from fontTools.ttLib import TTFont
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    IndirectObject,
    NameObject,
    NumberObject,
    RectangleObject,
    TextStringObject,
)

from sheets.files import bundled
from sheets.press.pdf.objects import added, dictionary, stream

_FILE = "Alegreya-Medium"
_DIGITS = range(ord("0"), ord("9") + 1)


@dataclass(frozen=True)
class FieldFont:
    """A letter's code in the PDF is its number in Unicode."""

    data: bytes
    glyphs: dict[int, int]
    # In thousandths of the type's size.
    widths: dict[int, int]

    def width(self, text: str) -> float:
        return sum(self.widths.get(ord(letter), 0) for letter in text) / 1000

    def coded(self, text: str) -> str:
        return "".join(f"{ord(letter):04x}" for letter in text if ord(letter) in self.glyphs)


@cache
def field_font() -> FieldFont:
    data = (bundled("fonts") / f"{_FILE}.ttf").read_bytes()
    font = TTFont(io.BytesIO(data))
    names = {code: name for code, name in font.getBestCmap().items() if 31 < code < 0xFFFF}
    # Old-style figures would make +0 read as +o.
    names |= {code: f"{names[code]}.lf" for code in _DIGITS}
    return FieldFont(
        data,
        {code: font.getGlyphID(name) for code, name in names.items()},
        {code: font["hmtx"][name][0] for code, name in names.items()},
    )


def embedded(writer: PdfWriter) -> IndirectObject:
    font, name = field_font(), NameObject(f"/{_FILE}")
    measures = {"Flags": 32, "ItalicAngle": 0, "Ascent": 800, "Descent": -250, "CapHeight": 650}
    descriptor = dictionary(
        Type=NameObject("/FontDescriptor"),
        FontName=name,
        FontBBox=RectangleObject((-400, -350, 1300, 1050)),
        FontFile2=stream(writer, font.data, Length1=NumberObject(len(font.data))),
        StemV=NumberObject(90),
        **{key: NumberObject(value) for key, value in measures.items()},
    )
    glyphs = b"".join(font.glyphs.get(code, 0).to_bytes(2) for code in range(max(font.glyphs) + 1))
    widths = ((NumberObject(c), ArrayObject([NumberObject(w)])) for c, w in font.widths.items())
    inner = dictionary(
        Type=NameObject("/Font"),
        Subtype=NameObject("/CIDFontType2"),
        BaseFont=name,
        CIDSystemInfo=dictionary(
            Registry=TextStringObject("Adobe"),
            Ordering=TextStringObject("Identity"),
            Supplement=NumberObject(0),
        ),
        FontDescriptor=added(writer, descriptor),
        CIDToGIDMap=stream(writer, glyphs),
        W=ArrayObject(part for pair in widths for part in pair),
    )
    outer = dictionary(
        Type=NameObject("/Font"),
        Subtype=NameObject("/Type0"),
        BaseFont=name,
        Encoding=NameObject("/Identity-H"),
        DescendantFonts=ArrayObject([added(writer, inner)]),
        ToUnicode=stream(writer, _to_unicode(font)),
    )
    return added(writer, outer)


def _to_unicode(font: FieldFont) -> bytes:
    blocks = sorted({code >> 8 for code in font.glyphs})
    ranges = "".join(f"<{b:02x}00> <{b:02x}ff> <{b:02x}00>\n" for b in blocks)
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CMapName /Same def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <ffff> endcodespacerange\n"
        f"{len(blocks)} beginbfrange\n{ranges}endbfrange\n"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()
