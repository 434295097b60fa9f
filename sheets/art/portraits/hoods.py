"""Headgear that wraps the face, drawn on the standard head."""

from sheets.art.portraits.strokes import (
    BLACK,
    DARK,
    LIGHT,
    OUTLINED,
    WHITE,
    Ink,
    Strokes,
    Tone,
    cut,
    cuts,
    dot,
    hatch,
    paired,
    shape,
)


def hood(tone: Tone) -> Strokes:
    yield shape(
        "-47,22! -52,-20 -34,-50 4,-60 38,-46 51,-16 47,22! 38,-20 5,-39! -34,-22", _bare(tone)
    )
    if tone is LIGHT:
        yield cut("-43,34 -46,2 -34,-23 6,-40", 6)
        yield cut("2,-40 37,-21 46,4 42,36", 5)
    yield from cuts(
        "-51,-8 -33,-37 4,-49|12,-48 36,-35 49,-12|-42,-42 -28,-56 -12,-62", 3, tone.cut
    )


def _bare(tone: Tone) -> Ink:
    return BLACK if tone is DARK else WHITE


def hood_back(tone: Tone) -> Strokes:
    yield shape(
        "-40,66! -62,80 -76,100! -54,97! -46,112! -28,102! -12,115! 2,104! 20,114! 32,100! 52,108!"
        " 55,94! 72,95! 60,78 40,66!",
        tone.apart,
    )
    yield shape(
        "4,86! -38,71 -60,34 -59,-16 -42,-54 -30,-67 -34,-78! 6,-70 44,-46 59,-4 57,38 36,70",
        tone.apart,
    )
    if tone is LIGHT:
        yield from hatch("-59,-10 -60,24 -48,58", 10 + 4j, 8, 3.6)
    yield from cuts("-53,6 -47,46 -24,70 2,78|53,4 48,46 28,68 6,78", 3.2, tone.cut)
    yield from cuts("-42,80 -52,92|-22,87 -27,98|26,85 31,96", 3, tone.cut)


def coif(_: Tone) -> Strokes:
    yield from paired(cut("-43,36 -44,56 -36,70 -42,88", 3.6))
    yield shape(
        "-42,42! -54,22 -53,-20 -38,-52 0,-62 38,-52 52,-20 53,22 43,40! 42,0 33,-27 0,-36"
        " -31,-27 -39,2",
        OUTLINED,
    )
    yield from cuts("-46,22 -44,-20 -26,-40 14,-44|-4,-43 -8,-52 -6,-62", 2.8)
    yield from hatch("-52,-20 -47,-38 -34,-53", 9 + 5j, 5)


def headscarf(tone: Tone) -> Strokes:
    yield shape("0,71! -14,76 -26,94! -8,90 1,78! 12,92 28,92! 16,75", tone.apart)
    yield shape(
        "-51,0! -50,-34 -28,-59 4,-66! 36,-54 51,-28 50,0! 34,-26 2,-40! -32,-26", tone.mass
    )
    yield from cuts("-47,-16 -30,-36 0,-48|6,-48 30,-38 46,-16", 3, tone.cut)
    for x, y in ((-33, -44), (-18, -52), (20, -53)):
        yield dot(x, y, 2.5, tone.cut)


def headscarf_back(tone: Tone) -> Strokes:
    yield shape("0,77! -36,62 -56,24 -54,-30 0,-60 53,-30 55,24 36,61", tone.apart)
    yield from cuts("-51,4 -47,36 -28,61|50,6 47,36 30,60", 2.8, tone.cut)
