"""Choose what the sitter wears on the head, and how it sits."""

from collections.abc import Callable

from sheets.art.portraits import hats, hoods
from sheets.art.portraits.clothes import CLOTHES
from sheets.art.portraits.sitter import POINTY_EARED, Sitter
from sheets.art.portraits.strokes import DARK, LIGHT, Stroke, Strokes, Tone, moved

_Drawing = Callable[[Tone], Strokes]
_FRONTS: dict[str, _Drawing] = {
    "hood": hoods.hood,
    "coif": hoods.coif,
    "cap": hats.cap,
    "straw-hat": hats.straw_hat,
    "kerchief": hats.kerchief,
    "headscarf": hoods.headscarf,
    "helmet": hats.helmet,
    "feather-cap": hats.feather_cap,
    "pointed-hat": hats.pointed_hat,
    "fur-hat": hats.fur_hat,
    "jester": hats.jester,
    "circlet": hats.circlet,
    "brimmed-hat": hats.brimmed_hat,
    "toque": hats.toque,
}
_BACKS: dict[str, _Drawing] = {"hood": hoods.hood_back, "headscarf": hoods.headscarf_back}
HEADGEAR = frozenset({*_FRONTS, "bareheaded"} - {"headscarf"})


def headgear_of(sitter: Sitter) -> str:
    # A hood's cape would hide clothes that were asked for.
    hood = "bareheaded" if sitter.tagged(CLOTHES) else "hood"
    usual = (hood, "cap", "kerchief" if sitter.feminine else "cap", *["bareheaded"] * 8)
    name = sitter.tagged(HEADGEAR) or sitter.pick("headgear", usual)
    # With ears poking through it, a scarf tied under the chin looks like a beard.
    may_tie = name == "kerchief" and sitter.feminine and sitter.folk not in POINTY_EARED
    return "headscarf" if may_tie and sitter.chance("knot", 0.55) else name


def cover(name: str) -> str:
    """What the headgear does to the hair; see `hair_of`."""
    if name in ("hood", "coif", "headscarf"):
        return "wrap"
    return "" if name in ("bareheaded", "circlet") else "hat"


def headgear(sitter: Sitter, name: str) -> tuple[list[Stroke], list[Stroke]]:
    """The marks that go behind the head, and those in front."""
    if name not in _FRONTS:
        return [], []
    tone = DARK if sitter.chance("dark hat", 0.35 if cover(name) == "wrap" else 0.55) else LIGHT
    front = list(_FRONTS[name](tone))
    if cover(name) == "hat":
        rise = sitter.between("hat height", 0.8, 0.96)
        rake = sitter.between("hat rake", -0.07, 0.07)
        front = moved(front, lambda p: _worn(p, rise, rake))
    return list(_BACKS[name](tone)) if name in _BACKS else [], front


def _worn(point: complex, rise: float, rake: float) -> complex:
    # Brims are narrowed, to keep those of broad heads clear of the arch.
    x = point.real - (point.real - min(max(point.real, -50), 50)) * 0.3
    return complex(x, (point.imag + 26) * rise - 26 + x * rake)
