"""Roll ranges such as `86-00`, and the dice that tables are rolled with."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from sheets import limits
from sheets.errors import SheetsError
from sheets.rules.formulas.formula import Constant, Node, Operation, Roll
from sheets.rules.formulas.grammar import parse_formula

Span = tuple[int, int]
ENDLESS = limits.NUMBER

_NUMBER = r"([-−]?[0-9]{1,6})"
_SPAN = re.compile(
    rf"{_NUMBER}(?:\s*(?:[-‐‑‒–—―−~]+|to|à|bis|\.\.+)\s*{_NUMBER})?\.?", re.IGNORECASE
)
_OPEN = re.compile(rf"{_NUMBER}\s*(\+|or more|or less)", re.IGNORECASE)
_OR = re.compile(r",| (?:or|ou|oder) (?=[0-9])")
_DIGIT_DICE = re.compile(r"d([468])\1{1,2}", re.IGNORECASE)
_SUMS = 2_000_000


def parse_ranges(text: str) -> tuple[Span, ...]:
    return tuple(_span(part.strip(), text) for part in _OR.split(text))


def _span(part: str, whole: str) -> Span:
    if match := _OPEN.fullmatch(part):
        edge = _face(match[1])
        return (-ENDLESS, edge) if match[2].lower() == "or less" else (edge, ENDLESS)
    if not (match := _SPAN.fullmatch(part)):
        raise SheetsError(f"'{whole}' is not a roll. Write it like 7, 3-5, 86-00 or 7+.")
    low, high = _face(match[1]), _face(match[2] or match[1])
    if match[2] and set(match[1]) == {"0"} and set(match[2]) != {"0"}:
        low = 0  # a table that runs from 00 to 99
    if high == 0 < low:
        high = 10 ** len(str(low))  # 9-0 on a d10; 96-0 once a spreadsheet has eaten a zero
    if low > high:
        raise SheetsError(f"the range '{whole}' runs backwards. Put the lower number first.")
    return low, high


def _face(digits: str) -> int:
    if len(digits) > 1 and set(digits) == {"0"}:
        return int("1" + digits)
    return int(digits.replace("−", "-"))


def spell_ranges(spans: Iterable[Span]) -> str:
    def spell(low: int, high: int) -> str:
        if low == -ENDLESS:
            return f"{high} or less"
        return f"{low}+" if high == ENDLESS else str(low) if low == high else f"{low}–{high}"

    return ", ".join(spell(*span) for span in spans)


def joined(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that meet made one."""
    whole: list[Span] = []
    for low, high in sorted(spans):
        if whole and whole[-1][1] == low - 1:
            low = whole.pop()[0]
        whole.append((low, high))
    return whole


def runs(numbers: Iterable[int]) -> list[Span]:
    return joined((number, number) for number in numbers)


def infer_die(spans: Sequence[Span]) -> str | None:
    """The die that rolls these ranges, if they leave no doubt."""
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    if low in (11, 111) and _DIGIT_DICE.fullmatch(f"d{high}"):
        return f"d{high}"
    if low in (0, 1) and high <= limits.DIE_SIDES:
        return f"d{high}" if low else f"d{high + 1}-1"
    return None


def die_faces(die: str, lowest_row: int) -> Counter[int]:
    """In how many ways the die gives each result."""
    if _DIGIT_DICE.fullmatch(die) and lowest_row > 1:
        digits = product("12345678"[: int(die[1])], repeat=len(die) - 1)
        return Counter(int("".join(face)) for face in digits)
    faces = outcomes(parse_formula(die).root)
    if faces is None:
        raise SheetsError(f"a table cannot be rolled with '{die}'. Use dice like d20, 2d6 or d66.")
    return faces


def outcomes(node: Node) -> Counter[int] | None:
    """The ways to each result of plain dice and sums; None for any other formula."""
    if isinstance(node, Constant) and isinstance(node.value, int):
        return Counter([node.value])
    if isinstance(node, Roll) and node.keep == node.count:
        if node.count > 1 and (node.count * node.sides) ** 2 > _SUMS:
            return None
        total = die = Counter(range(1, node.sides + 1))
        for _ in range(node.count - 1):
            total = _add(total, die, 1)
        return total
    if isinstance(node, Operation) and node.word in ("+", "-"):
        left, right = map(outcomes, node.operands)
        if left and right and len(left) * len(right) <= _SUMS:
            return _add(left, right, 1 if node.word == "+" else -1)
    return None


def _add(left: Counter[int], right: Counter[int], sign: int) -> Counter[int]:
    total: Counter[int] = Counter()
    for (a, a_ways), (b, b_ways) in product(left.items(), right.items()):
        total[a + sign * b] += a_ways * b_ways
    return total
