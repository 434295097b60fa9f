"""Hats and hoods, drawn on the standard head."""

from collections.abc import Callable

from sheets.art.portraits.knife import (
    BLACK,
    DARK,
    FINE,
    HALOED,
    LIGHT,
    OUTLINED,
    WHITE,
    Mark,
    Marks,
    Tone,
    cut,
    cuts,
    dot,
    hatch,
    moved,
    shape,
)
from sheets.art.portraits.sitter import Sitter

_BAND = "-48,-20! -49,-33! 0,-41 49,-33! 48,-20! 0,-28"


def _hood(tone: Tone) -> Marks:
    yield shape("-50,-6! -52,-36 -26,-62 6,-64 38,-52 51,-6! 37,-26 0,-36 -35,-26", tone.mass)
    yield from cuts("-46,-26 -28,-42 2,-45|14,-46 32,-40 46,-24|-38,-46 -22,-55 0,-56", 3, tone.cut)


def _hood_back(tone: Tone) -> Marks:
    yield shape(
        "-40,72! -62,84 -76,104! -54,101! -46,116! -28,106! -12,121! 2,108! 20,119! 32,104! 52,112!"
        " 55,98! 72,98! 60,82 40,72!",
        tone.apart,
    )
    yield shape(
        "4,88! -38,74 -61,36 -62,-14 -56,-46 -58,-72! -22,-72 20,-68 50,-46 60,-4 57,40 36,73",
        tone.apart,
    )
    if tone is LIGHT:
        yield shape("2,79! -34,62 -52,26 -48,-20! 48,-20! 51,26 32,62")
        yield from hatch("-61,0 -60,26 -52,54", 9 + 4j, 6)
    else:
        yield from cuts("-52,-14 -54,30 -35,64 0,80|52,-10 52,32 32,65 6,80", 3.2, WHITE)
    yield from cuts("-42,84 -52,96|-22,90 -27,101|26,88 31,99", 3, tone.cut)


def _coif(_: Tone) -> Marks:
    yield from cuts("-42,36 -38,62 -44,88|43,36 39,60 46,84", 3.4)
    yield shape(
        "-41,42! -52,22 -53,-20 -38,-52 0,-62 38,-52 52,-20 51,22 43,40! 41,0 32,-26 0,-34 -30,-26 -38,2",
        OUTLINED,
    )
    yield from cuts("-45,20 -43,-20 -24,-38 10,-42|-4,-42 -8,-52 -6,-62", 2.8)
    yield from hatch("-52,-20 -47,-38 -34,-53", 9 + 5j, 5)


def _kerchief(tone: Tone) -> Marks:
    yield shape("-46,-24! -62,-40 -75,-36! -64,-24 -53,-20! -68,-8 -68,10! -54,-2", tone.mass)
    yield shape("-49,-12! -49,-38 -28,-59 8,-63 40,-49 48,-18! 26,-30 -12,-29", tone.apart)
    yield from cuts("-44,-22 -12,-37 36,-33|-43,-30 -22,-47 10,-54", 3, tone.cut)
    for x, y in ((4, -44), (19, -49), (32, -42)):
        yield dot(x, y, 2.6, tone.cut)


def _headscarf(tone: Tone) -> Marks:
    yield shape("0,71! -14,76 -26,94! -8,90 1,78! 12,92 28,92! 16,75", tone.apart)
    yield shape(
        "-51,0! -50,-34 -28,-59 4,-66! 36,-54 51,-28 50,0! 34,-26 2,-40! -32,-26", tone.mass
    )
    yield from cuts("-47,-16 -30,-36 0,-48|6,-48 30,-38 46,-16", 3, tone.cut)
    for x, y in ((-33, -44), (-18, -52), (20, -53)):
        yield dot(x, y, 2.5, tone.cut)


def _headscarf_back(tone: Tone) -> Marks:
    yield shape("0,77! -36,62 -56,24 -54,-30 0,-60 53,-30 55,24 36,61", tone.apart)
    yield from cuts("-51,4 -47,36 -28,61|50,6 47,36 30,60", 2.8, tone.cut)


def _cap(tone: Tone) -> Marks:
    yield shape("-46,-30! -48,-46! -62,-38 -70,-48 -52,-70 -10,-77 30,-66 47,-30!", tone.mass)
    yield from cuts(
        "-58,-50 -40,-64 -12,-68|-40,-46 -24,-56 0,-58|18,-62 30,-54 36,-42", 3, tone.cut
    )
    yield shape(_BAND, OUTLINED)
    yield from hatch("-40,-23 0,-29 40,-23", -11j, 9)


def _straw_hat(_: Tone) -> Marks:
    yield shape(
        "-82,-14! -62,-36 0,-48 60,-40 82,-22! 71,-22! 74,-14! 40,-25 0,-29 -42,-22 -66,-12! -68,-19!",
        OUTLINED,
    )
    yield shape("-38,-41! -30,-68 0,-78 28,-69 38,-43! 0,-41", OUTLINED)
    yield shape("-39,-40! -36,-51! 0,-51 36,-53! 39,-42! 0,-40")
    yield from hatch("-25,-53 0,-53 25,-54", -18j, 6)
    yield from hatch("-58,-18 -2,-30 60,-21", 3 - 11j, 12)


def _helmet(tone: Tone) -> Marks:
    yield shape("-46,-32! -38,-59 0,-77! 38,-59 46,-32!", BLACK)
    yield from cuts("-35,-42 -28,-57 -12,-67|0,-40 0,-72|14,-44 15,-56 10,-66", 4.4, WHITE)
    if tone is DARK:
        yield shape("-68,-14! -48,-37! 0,-43 48,-37! 68,-15! 36,-25 0,-28 -36,-25", OUTLINED)
    else:
        yield shape("-49,-17! -49,-33! 0,-40 49,-33! 49,-17! 6,-26! 5,2! -5,2! -6,-26!", OUTLINED)
    for x, y in ((-38, -29), (-19, -32), (19, -32), (38, -29)):
        yield dot(x, y, 2.2)


def _feather_cap(_: Tone) -> Marks:
    yield shape("-46,-30! -34,-58 -4,-72! 26,-58 50,-32!")
    yield from cuts("-2,-64 16,-56 32,-43|-10,-60 0,-52 8,-43", 3, WHITE)
    yield shape("-20,-40! -28,-66 -46,-79 -66,-70! -56,-66! -60,-57! -49,-56! -48,-47!", OUTLINED)
    yield cut("-24,-40 -38,-62 -56,-73", 3)
    yield shape("-49,-16! -56,-42! -10,-41 66,-28! 20,-26", OUTLINED)
    yield from hatch("-45,-20 -32,-22 -18,-24", -3 - 14j, 5)


def _pointed_hat(tone: Tone) -> Marks:
    yield shape("-42,-34! -25,-62 -10,-88 14,-92 38,-76! 16,-77! 26,-57 42,-34!")
    yield from cuts("-26,-48 -14,-66 -4,-83|12,-68 18,-52", 3.2, WHITE)
    if tone is DARK:
        yield shape("-76,-16! -44,-38 0,-44 44,-39 76,-20! 40,-23 0,-27 -40,-21", HALOED)
        yield cut("-56,-25 0,-36 56,-27", 3, WHITE)
    else:
        yield shape(_BAND, OUTLINED)
        yield from hatch("-38,-24 0,-29 38,-24", 6 - 10j, 7)


def _fur_hat(tone: Tone) -> Marks:
    yield shape("-40,-46! -28,-72 0,-80 28,-72 40,-46!")
    yield cut("-28,-58 -18,-70 -2,-74", 3, WHITE)
    yield shape(
        "-50,-14! -59,-24! -55,-31! -60,-43! -51,-46! -48,-57! -34,-54! -24,-62! -12,-57! 2,-63!"
        " 13,-57! 27,-61! 35,-54! 49,-56! 51,-45! 59,-41! 54,-31! 57,-22! 48,-15! 37,-25! 27,-22!"
        " 16,-29! 3,-24! -9,-29! -22,-23! -33,-26!",
        tone.apart,
    )
    yield from hatch("-44,-41 0,-46 42,-42", -2 - 11j, 8, 3.2, tone.cut)
    yield from hatch("-47,-27 0,-33 46,-28", 3 - 11j, 9, 3.2, tone.cut)


def _jester(_: Tone) -> Marks:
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


def _circlet(_: Tone) -> Marks:
    yield shape(
        "-47,-22! -48,-41! -36,-36! -26,-47! -14,-39! 0,-55! 14,-39! 26,-47! 36,-36! 48,-41!"
        " 47,-22! 0,-28",
        OUTLINED,
    )
    for x, y, radius in ((-26, -34, 2.4), (0, -38, 3.8), (26, -34, 2.4)):
        yield dot(x, y, radius)


def _brimmed_hat(_: Tone) -> Marks:
    yield shape("-40,-36! -33,-76! -4,-79 31,-77! 40,-36!")
    yield shape("-37,-50! 0,-53 37,-50! 38,-42! -38,-42!", FINE)
    yield from cuts("-26,-56 -24,-72|-16,-58 -15,-71", 3, WHITE)
    yield shape("-78,-32! -44,-40 0,-44 44,-41 78,-38! 56,-21 0,-27 -54,-17", HALOED)
    yield cut("-64,-30 -36,-30 10,-36", 3, WHITE)


def _toque(_: Tone) -> Marks:
    yield shape(
        "-43,-42! -58,-56 -50,-73 -30,-73! -16,-86 4,-86 16,-78! 38,-79 55,-62 43,-42!", OUTLINED
    )
    yield from cuts("-30,-74 -29,-58 -24,-48|16,-79 17,-62 14,-50|-6,-72 -5,-50|38,-66 32,-48", 3)
    yield shape("-46,-20! -46,-42! 0,-48 46,-42! 46,-20! 0,-28", OUTLINED)
    yield from hatch("-46,-38 -46,-31 -46,-25", 15 - 3j, 3)


_Drawing = Callable[[Tone], Marks]
_FRONTS: dict[str, _Drawing] = {
    "hood": _hood,
    "coif": _coif,
    "cap": _cap,
    "straw-hat": _straw_hat,
    "kerchief": _kerchief,
    "headscarf": _headscarf,
    "helmet": _helmet,
    "feather-cap": _feather_cap,
    "pointed-hat": _pointed_hat,
    "fur-hat": _fur_hat,
    "jester": _jester,
    "circlet": _circlet,
    "brimmed-hat": _brimmed_hat,
    "toque": _toque,
}
_BACKS: dict[str, _Drawing] = {"hood": _hood_back, "headscarf": _headscarf_back}
HEADGEAR = frozenset({*_FRONTS, "bareheaded"} - {"headscarf"})


def headgear_of(sitter: Sitter) -> str:
    usual = ("hood", "cap", "kerchief" if sitter.feminine else "cap", *["bareheaded"] * 8)
    name = sitter.tagged(HEADGEAR) or sitter.pick("headgear", usual)
    knotted_at_chin = name == "kerchief" and sitter.feminine and sitter.chance("knot", 0.55)
    return "headscarf" if knotted_at_chin else name


def cover(name: str) -> str:
    """What the headgear does to the hair; see `hair_of`."""
    if name in ("hood", "coif", "headscarf"):
        return "wrap"
    return "" if name in ("bareheaded", "circlet") else "hat"


def headgear(sitter: Sitter, name: str) -> tuple[list[Mark], list[Mark]]:
    """The marks that go behind the head, and those in front."""
    if name not in _FRONTS:
        return [], []
    tone = DARK if sitter.chance("dark hat", 0.55) else LIGHT
    front = list(_FRONTS[name](tone))
    if cover(name) == "hat":
        rise = sitter.between("hat height", 0.82, 1.02)
        rake = sitter.between("hat rake", -0.07, 0.07)
        front = moved(front, lambda p: complex(p.real, (p.imag + 26) * rise - 26 + p.real * rake))
    return list(_BACKS[name](tone)) if name in _BACKS else [], front
