"""The few cuts behind the sitter."""

from sheets.art.portraits.sitter import Sitter
from sheets.art.portraits.strokes import Strokes, cuts, hatch, placed

_RAYS = "4,120 26,121|7,78 28,86|26,38 43,53|61,12 70,33"
_RAIN = "30,48 22,72|20,92 12,118|24,134 16,160|172,52 165,74|188,92 180,118|184,138 176,164"


def backdrop(sitter: Sitter) -> Strokes:
    kind = sitter.pick("backdrop", ("blank", "blank", "rays", "shade", "horizon", "rain"))
    if kind == "rays":
        rays = cuts(_RAYS, 3.4)
        yield from rays
        yield from placed(rays, 200, -1)
    elif kind == "rain":
        yield from cuts(_RAIN, 2.8)
    elif kind == "shade":
        yield from hatch("4,84 4,144 4,204", 24 - 9j, 12, 4)
    elif kind == "horizon":
        lines = list(hatch("4,164 4,180 4,196", 48, 4, 4))
        yield from lines
        yield from placed(lines, 200, -1)
