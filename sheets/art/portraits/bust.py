"""Lay the parts of a portrait over one another, and pose them in the arch."""

from sheets.art.portraits.backdrop import backdrop
from sheets.art.portraits.beards import beard, moustache
from sheets.art.portraits.clothes import body
from sheets.art.portraits.face import eyes, mouth, nose
from sheets.art.portraits.hair import hair_of
from sheets.art.portraits.head import ear, head_of, skull
from sheets.art.portraits.headgear import cover, headgear, headgear_of
from sheets.art.portraits.knife import Mark, moved, placed
from sheets.art.portraits.sitter import Sitter
from sheets.art.portraits.wear import bandage, blemishes, chewed

_POINTED_EARS = ("elf", "half-elf", "gnome", "orc")
_STOOP = {"dwarf": 2, "halfling": 10, "gnome": 10}


def bust(sitter: Sitter) -> list[Mark]:
    behind, before = _head_layers(sitter)
    stoop = _STOOP.get(sitter.folk, 0) + (3 if sitter.age == "old" else 0)
    eye_line = complex(99, 113 + stoop)
    pose = complex(1.1, sitter.between("tilt", -0.12, 0.12))
    marks = [
        *backdrop(sitter),
        *moved(behind, lambda p: eye_line + p * pose),
        *placed(body(sitter), complex(99 - pose.imag * 40, 199 + stoop / 3)),
        *moved(before, lambda p: eye_line + p * pose),
    ]
    return placed(marks, 200, -1) if sitter.chance("facing left", 0.5) else marks


def _head_layers(sitter: Sitter) -> tuple[list[Mark], list[Mark]]:
    """What lies behind the shoulders, and what lies before them."""
    head = head_of(sitter)
    hat = headgear_of(sitter)
    hat_back, hat_front = headgear(sitter, hat)
    hair = hair_of(sitter, cover(hat))
    wrapped = cover(hat) == "wrap"
    # Pointed ears show whatever is worn, as they are how such folk are known.
    pointed = sitter.folk in _POINTED_EARS
    eared = pointed or not (wrapped or hair.hides_ears)
    bandaged = hat == "bareheaded" and sitter.chance("bandage", 0.07)
    near_ear = ear(sitter, head, -1) if eared else []
    before = [
        *moved(hat_back, head.mould),
        *(ear(sitter, head, 1) if eared else ()),
        *moved((*skull(sitter), *blemishes(sitter)), head.mould),
        *eyes(sitter, head),
        *(() if pointed else near_ear),
        *moved((*hair.front, *(bandage() if bandaged else ()), *hat_front), head.mould),
        *moved(beard(sitter), head.mould),
        *(near_ear if pointed else ()),
        *mouth(sitter, head),
        *moved(moustache(sitter), head.mould),
        *placed(chewed(sitter), head.mould(42j)),
        *nose(sitter, head),
    ]
    return moved(hair.back, head.mould), before
