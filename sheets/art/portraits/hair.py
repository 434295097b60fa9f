"""Hair styles, drawn on the standard head."""

from dataclasses import dataclass

from sheets.art.portraits.knife import DARK, LIGHT, Mark, Tone, cuts, moved, shape
from sheets.art.portraits.sitter import Sitter


@dataclass(frozen=True)
class Style:
    """Each field is courses separated by "|"."""

    top: str = ""
    strands: str = ""
    back: str = ""  # Behind the head and shoulders.
    back_strands: str = ""
    hides_ears: bool = False


_PARTED = "0,-38! -20,-27 -36,-14 -43,4! -50,-18 -38,-50 0,-61 38,-50 50,-18 43,4! 37,-15 20,-28"
_PARTING = "-4,-47 -26,-37 -43,-15|-6,-55 -24,-50 -39,-36|5,-47 26,-37 43,-16|8,-55 24,-50 37,-38"
_SWEPT = "16,-39! -6,-26 -32,-19 -43,4! -51,-20 -38,-51 4,-62 39,-49 50,-18 43,3! 35,-22"
_SWEEP = "12,-47 -14,-34 -42,-22|10,-55 -16,-48 -38,-35|22,-49 36,-37 44,-18"
_FRINGE = (
    "-37,-22! -14,-24! -10,-33! -7,-24! 20,-24! 22,-31! 26,-23! 38,-22! 44,4! 51,-20 38,-51 0,-61"
    " -38,-51 -51,-20 -44,4!"
)
_SHINE = "-16,-54 -29,-44 -34,-29|-5,-55 -15,-46 -19,-33|6,-55 5,-45 4,-33|17,-53 27,-44 31,-31"
_LONG = "-46,-30 -56,10 -59,50 -68,88! -30,92! 30,92! 66,86! 58,48 55,8 46,-30"
_LONG_STRANDS = "-51,14 -51,48 -59,80|-42,48 -44,66 -47,84|50,18 50,48 57,78"
_PLAIT = (
    "-40,8! -54,18 -51,32! -57,44 -50,56! -55,68 -48,78! -52,86! -55,104! -45,98! -36,104! -41,85!"
    " -39,78! -34,66 -39,55! -34,42 -40,31!"
)
_PLAIT_STRANDS = "-52,24 -47,31 -40,34|-37,40 -43,47 -52,50|-52,58 -46,65 -38,67|-52,82 -39,80"


def _mirrored(courses: str) -> str:
    """The courses, and then the same on the other side of the head."""
    flipped = (
        " ".join(word[1:] if word[0] == "-" else f"-{word}" for word in course.split())
        for course in courses.split("|")
    )
    return "|".join((courses, *flipped))


_STYLES = {
    "bald": Style(),
    "bowl": Style(_FRINGE, _SHINE),
    "swept": Style(_SWEPT, _SWEEP),
    "page": Style(
        _FRINGE,
        _SHINE,
        "-48,-26 -56,10 -60,40! -30,48! 30,48! 58,39! 55,10 48,-26",
        "-50,2 -51,20 -53,38|50,4 51,20 52,37",
        hides_ears=True,
    ),
    "thatch": Style(
        "-43,4! -56,-8! -50,-16! -62,-28! -47,-36! -52,-53! -32,-53! -28,-70! -10,-60! 4,-74!"
        " 14,-60! 35,-67! 35,-51! 56,-47! 48,-33! 59,-20! 48,-15! 44,2! 35,-27! 27,-21! 19,-34!"
        " 6,-24! 0,-35! -16,-23! -18,-33! -36,-20!",
        "-22,-40 -40,-46|-10,-42 -22,-60|4,-42 3,-63|16,-43 28,-57|30,-36 46,-41|-36,-28 -51,-27",
    ),
    "curls": Style(
        "-43,2! -57,-8 -54,-22! -58,-39 -44,-47! -36,-63 -20,-62! -3,-71 12,-63! 31,-65 39,-50!"
        " 55,-43 53,-26! 56,-10 44,0! 36,-24! 24,-24 16,-32! 2,-26 -9,-33! -24,-25 -35,-27!",
        "-49,-28 -46,-38 -37,-37|-32,-46 -25,-54 -16,-49|-8,-54 1,-61 9,-54|18,-49 28,-54 33,-44"
        "|37,-33 45,-35 48,-26|-10,-41 0,-46 9,-39",
    ),
    "tonsure": Style(
        _mirrored("-43,5! -54,-4! -50,-11! -58,-21! -48,-25! -50,-38! -37,-37! -35,-20"),
        "-42,-31 -45,-18 -44,-5|42,-31 45,-18 44,-5",
    ),
    "wisps": Style(
        _mirrored("-42,2! -58,0 -67,-10! -55,-13! -68,-31! -53,-28! -55,-46! -38,-32 -38,-14"),
        _mirrored("-43,-12 -50,-19 -58,-24|-44,-4 -56,-6"),
    ),
    "peak": Style(
        "0,-31! -14,-41 -29,-38 -37,-16 -41,14! -48,-16 -37,-48 0,-60 37,-48 47,-16 43,10! 37,-18"
        " 28,-38 13,-41",
        "-2,-40 -8,-49 -18,-53|4,-41 9,-50 18,-53|-32,-45 -41,-30 -43,-12",
    ),
    "quiff": Style(
        "-42,10! -49,-20 -38,-50 -10,-65 22,-69 46,-75! 43,-55! 52,-53! 46,-34! 44,-4! 35,-31!"
        " 4,-34 -30,-33! -37,-16",
        "-38,-34 -16,-54 28,-62|-18,-40 6,-50 36,-53|8,-39 24,-43 40,-42",
    ),
    "topknot": Style(
        "-17,-38! -20,-53! -7,-59! -17,-70 -32,-71! -14,-83 6,-78 8,-59! 20,-52! 16,-38! 0,-33!",
        "-8,-58 9,-58|0,-63 -5,-73 -18,-76|-6,-52 -7,-39|7,-52 6,-39",
    ),
    "lank": Style(
        _PARTED,
        _PARTING,
        "-47,-26 -55,15 -60,60! -50,52! -46,68! -30,56! 30,56! 45,66! 49,50! 58,58! 54,15 47,-26",
        "-50,4 -50,26 -53,48|49,6 50,26 52,44",
    ),
    "long": Style(_PARTED, _PARTING, _LONG, _LONG_STRANDS, hides_ears=True),
    "fringed": Style(_FRINGE, _SHINE, _LONG, _LONG_STRANDS, hides_ears=True),
    "waves": Style(
        _SWEPT,
        _SWEEP,
        "-46,-34 -61,-4 -58,18 -70,42 -63,62 -70,84! 68,82! 62,60 68,40 57,18 59,-4 46,-34",
        "-53,-2 -51,20 -61,42 -55,70|-47,40 -48,56 -43,76|52,0 51,20 59,42 53,68",
        hides_ears=True,
    ),
    "frizz": Style(
        _PARTED,
        _PARTING,
        "-34,-52! -58,-50! -55,-35! -73,-24! -62,-12! -77,4! -63,12! -74,34! -58,34! -62,58!"
        " -30,54! 30,54! 60,57! 57,34! 72,31! 62,12! 75,2! 61,-12! 70,-26! 54,-35! 56,-51! 34,-52!",
        _mirrored("-52,-20 -64,-23|-51,-2 -67,2|-49,16 -64,27|-44,32 -54,48"),
        hides_ears=True,
    ),
    "bun": Style(
        _PARTED,
        _PARTING,
        "-22,-54 -24,-74 -4,-83 15,-74 14,-54",
        "-15,-63 -12,-74 0,-77|-4,-65 2,-70 9,-66",
    ),
    "coils": Style(
        f"{_PARTED}|{_mirrored('-40,0 -50,-14 -65,-6 -66,14 -52,23 -42,16')}",
        f"{_PARTING}|{_mirrored('-48,-7 -60,-2 -59,13 -49,12 -52,2')}",
        hides_ears=True,
    ),
    "plaits": Style(
        f"{_mirrored(_PLAIT)}|{_PARTED}", f"{_PARTING}|{_mirrored(_PLAIT_STRANDS)}", hides_ears=True
    ),
    "plait": Style(f"{_PLAIT}|{_SWEPT}", f"{_SWEEP}|{_PLAIT_STRANDS}", hides_ears=True),
    "bunches": Style(
        _FRINGE,
        _SHINE,
        _mirrored("-44,-22! -62,-24 -73,0 -72,34! -65,22! -58,38! -54,10 -44,-6!"),
        _mirrored("-56,-17 -65,-2 -66,16"),
    ),
}


def _style(sitter: Sitter, hatted: bool) -> Style:
    if sitter.feminine:
        names = "long waves frizz plaits plait coils"
        names += " fringed bunches" if sitter.age != "old" else ""
        names += "" if hatted else " bun bun bun" if sitter.age == "old" else " bun"
    elif sitter.folk == "elf":
        names = "lank lank peak swept quiff"
    elif sitter.folk == "halfling":
        names = "curls curls curls thatch"
    elif sitter.folk == "orc":
        names = "bald topknot topknot thatch peak"
    elif sitter.age == "old":
        names = "bald tonsure tonsure wisps wisps lank peak"
    else:
        names = "bowl swept page thatch thatch curls quiff lank"
        names += " bald tonsure peak topknot" if sitter.age == "grown" else ""
    return _STYLES[sitter.pick("hair", names.split())]


def hair_tone(sitter: Sitter) -> Tone:
    return LIGHT if sitter.chance("fair", 0.85 if sitter.age == "old" else 0.22) else DARK


@dataclass(frozen=True)
class Hair:
    back: list[Mark]
    front: list[Mark]
    hides_ears: bool


def hair_of(sitter: Sitter, cover: str) -> Hair:
    """`cover` is "hat" for headgear on the crown, "wrap" for one round the face, or ""."""
    tone = hair_tone(sitter)
    style = _style(sitter, bool(cover))
    if cover == "wrap":
        style = sitter.pick("fringe", _FRINGES if sitter.feminine else (*_FRINGES[1:], Style()))
    back, front = (
        _locks(style.back, style.back_strands, tone),
        _locks(style.top, style.strands, tone),
    )
    if cover == "hat":
        back, front = _tucked(back), _tucked(front)
    elif not cover:
        rise = sitter.between("hair height", 0.9, 1.2)
        back, front = _raised(back, rise), _raised(front, rise)
    return Hair(back, front, style.hides_ears)


_FRINGES = (
    Style("0,-36! -20,-26 -35,-14 -43,6! -44,-42! 44,-42! 43,6! 36,-15 20,-27"),
    Style("14,-36! -6,-26 -32,-20 -43,2! -44,-42! 44,-42! 43,0! 35,-22"),
    Style(
        "-42,-8! -42,-42! 42,-42! 42,-10! 30,-29! 20,-22! 14,-31! 0,-22! -6,-31! -22,-22! -26,-29!"
    ),
)


def _locks(masses: str, strands: str, tone: Tone) -> list[Mark]:
    marks = [shape(course, tone.mass) for course in masses.split("|") if course]
    return marks + (cuts(strands, 2.9, tone.cut) if strands else [])


def _raised(marks: list[Mark], rise: float) -> list[Mark]:
    return moved(marks, lambda p: complex(p.real, (p.imag + 35) * rise - 35) if p.imag < -35 else p)


def _tucked(marks: list[Mark]) -> list[Mark]:
    """Press the hair down to where any hat hides it."""

    def tuck(point: complex) -> complex:
        if point.imag > -22:
            return point
        return complex(min(max(point.real, -44), 44), max(point.imag, -34))

    return moved((m for m in marks if max(p.imag for p in m.curves) > -22), tuck)
