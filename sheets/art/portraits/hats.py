"""Headgear that sits on the crown, drawn on the standard head."""

from sheets.art.portraits.strokes import (
    BLACK,
    DARK,
    FINE,
    HALOED,
    OUTLINED,
    WHITE,
    Strokes,
    Tone,
    cut,
    cuts,
    dot,
    hatch,
    shape,
)

_BAND = "-48,-20! -49,-33! 0,-41 49,-33! 48,-20! 0,-28"


def kerchief(tone: Tone) -> Strokes:
    yield shape("-46,-24! -62,-40 -75,-36! -64,-24 -53,-20! -68,-8 -68,10! -54,-2", tone.mass)
    yield shape("-49,-12! -49,-38 -28,-59 8,-63 40,-49 48,-18! 26,-30 -12,-29", tone.apart)
    yield from cuts("-44,-22 -12,-37 36,-33|-43,-30 -22,-47 10,-54", 3, tone.cut)
    for x, y in ((4, -44), (19, -49), (32, -42)):
        yield dot(x, y, 2.6, tone.cut)


def cap(tone: Tone) -> Strokes:
    yield shape("-46,-30! -48,-46! -62,-38 -70,-48 -52,-70 -10,-77 30,-66 47,-30!", tone.mass)
    yield from cuts(
        "-58,-50 -40,-64 -12,-68|-40,-46 -24,-56 0,-58|18,-62 30,-54 36,-42", 3, tone.cut
    )
    yield shape(_BAND, OUTLINED)
    yield from hatch("-40,-23 0,-29 40,-23", -11j, 9)


def straw_hat(_: Tone) -> Strokes:
    yield shape("-66,-12! -40,-36! 40,-36! 66,-14! 42,-14! 36,-25! -36,-25! -42,-12!")
    yield shape(
        "-76,-10! -58,-34 -36,-47! -25,-72 0,-80 23,-72 35,-48! 56,-37 76,-15! 64,-19! 63,-12!"
        " 40,-26 0,-31 -40,-25 -60,-11! -63,-18!",
        OUTLINED,
    )
    yield cut("-40,-46 0,-49 39,-47", 8)
    yield from hatch("-25,-50 -2,-52 20,-51", 4 - 22j, 6, 3.4)
    yield from hatch("-54,-16 -28,-28 -4,-31", 7 - 13j, 6)
    yield from hatch("8,-31 32,-28 56,-17", -6 - 13j, 5)


def helmet(tone: Tone) -> Strokes:
    yield shape("-46,-32! -38,-59 0,-77! 38,-59 46,-32!", BLACK)
    yield from cuts("-35,-42 -28,-57 -12,-67|0,-40 0,-72|14,-44 15,-56 10,-66", 4.4, WHITE)
    if tone is DARK:
        yield shape("-68,-14! -48,-37! 0,-43 48,-37! 68,-15! 36,-25 0,-28 -36,-25", OUTLINED)
    else:
        yield shape("-49,-19! -49,-34! 0,-41 49,-34! 49,-19! 8,-26! 0,-15! -8,-26!", OUTLINED)
        yield dot(0, -79, 4.5)
    for x, y in ((-38, -29), (-19, -32), (19, -32), (38, -29)):
        yield dot(x, y, 2.2)


def feather_cap(_: Tone) -> Strokes:
    yield shape("-46,-30! -34,-58 -4,-72! 26,-58 50,-32!")
    yield from cuts("-2,-64 16,-56 32,-43|-10,-60 0,-52 8,-43", 3, WHITE)
    yield shape("-20,-40! -28,-66 -46,-79 -66,-70! -56,-66! -60,-57! -49,-56! -48,-47!", OUTLINED)
    yield cut("-24,-40 -38,-62 -56,-73", 3)
    yield shape("-49,-16! -56,-42! -10,-41 66,-28! 20,-26", OUTLINED)
    yield from hatch("-45,-20 -32,-22 -18,-24", -3 - 14j, 5)


def pointed_hat(tone: Tone) -> Strokes:
    yield shape("-42,-34! -25,-62 -10,-88 14,-92 38,-76! 16,-77! 26,-57 42,-34!")
    yield from cuts("-26,-48 -14,-66 -4,-83|12,-68 18,-52", 3.2, WHITE)
    if tone is DARK:
        yield shape("-76,-16! -44,-38 0,-44 44,-39 76,-20! 40,-23 0,-27 -40,-21", HALOED)
        yield cut("-56,-25 0,-36 56,-27", 3, WHITE)
    else:
        yield shape(_BAND, OUTLINED)
        yield from hatch("-38,-24 0,-29 38,-24", 6 - 10j, 7)


def fur_hat(_: Tone) -> Strokes:
    yield shape("-40,-46! -28,-72 0,-80 28,-72 40,-46!")
    yield cut("-28,-58 -18,-70 -2,-74", 3, WHITE)
    yield shape(
        "-50,-14! -59,-24! -55,-31! -60,-43! -51,-46! -48,-57! -34,-54! -24,-62! -12,-57! 2,-63!"
        " 13,-57! 27,-61! 35,-54! 49,-56! 51,-45! 59,-41! 54,-31! 57,-22! 48,-15! 37,-25! 27,-22!"
        " 16,-29! 3,-24! -9,-29! -22,-23! -33,-26!",
        OUTLINED,
    )
    yield from hatch("-44,-41 0,-46 42,-42", -2 - 11j, 8, 3.2)
    yield from hatch("-47,-27 0,-33 46,-28", 3 - 11j, 9, 3.2)


def jester(_: Tone) -> Strokes:
    yield shape("-18,-44! -14,-70 10,-86! 10,-68 22,-44!", OUTLINED)
    yield from hatch("-15,-56 -13,-66 -6,-75", 13 + 2j, 3)
    yield shape("-46,-28! -54,-42 -71,-32! -66,-58 -38,-68 -12,-56 0,-34!")
    yield shape("46,-28! 54,-42 70,-32! 65,-58 38,-68 12,-56 0,-34!", OUTLINED)
    yield cut("-62,-50 -40,-59 -16,-44", 3, WHITE)
    yield cut("60,-51 40,-58 18,-44", 3)
    yield shape(_BAND, OUTLINED)
    yield from hatch("-38,-23 0,-28 38,-23", -12j, 6, 9)
    for x, y in ((-71, -26), (70, -26), (14, -85)):
        yield dot(x, y, 5.5, FINE)


def circlet(_: Tone) -> Strokes:
    yield shape(
        "-47,-22! -48,-41! -36,-36! -26,-47! -14,-39! 0,-55! 14,-39! 26,-47! 36,-36! 48,-41!"
        " 47,-22! 0,-28",
        OUTLINED,
    )
    for x, y, radius in ((-26, -34, 2.4), (0, -38, 3.8), (26, -34, 2.4)):
        yield dot(x, y, radius)


def brimmed_hat(_: Tone) -> Strokes:
    yield shape("-42,-34! -33,-68 -16,-87 14,-87 32,-68 42,-34!")
    yield from cuts("-41,-47 0,-52 41,-47", 7, WHITE)
    yield from cuts("-28,-57 -23,-71 -12,-82|-17,-59 -12,-72", 3, WHITE)
    yield shape("-4,-59! 13,-59! 13,-43! -4,-43!", FINE)
    yield shape("-80,-8! -60,-31 0,-43 58,-34 80,-14! 62,-13 40,-22 0,-26 -40,-19 -60,-9", HALOED)
    yield cut("-64,-19 -34,-30 14,-35", 3, WHITE)


def toque(_: Tone) -> Strokes:
    yield shape(
        "-43,-42! -58,-56 -50,-73 -30,-73! -16,-86 4,-86 16,-78! 38,-79 55,-62 43,-42!", OUTLINED
    )
    yield from cuts("-30,-74 -29,-58 -24,-48|16,-79 17,-62 14,-50|-6,-72 -5,-50|38,-66 32,-48", 3)
    yield shape("-46,-20! -46,-42! 0,-48 46,-42! 46,-20! 0,-28", OUTLINED)
    yield from hatch("-46,-38 -46,-31 -46,-25", 15 - 3j, 3)
