"""Drawing rows from tables."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from sheets.rules.formulas.values import Dice
from sheets.rules.tables.table import Row, Table

Test = Callable[[Row], bool]


def roll_on(table: Table, dice: Dice) -> Row:
    return table.rows[dice.among(table.running_weights)]


def pick(rows: Iterable[Row], dice: Dice, accept: Test | None = None) -> Row | None:
    """Roll among the rows by weight, and again among the rest until one is accepted."""
    left = [row for row in rows if row.weight]
    while left:
        row = left.pop(dice.among(list(accumulate(row.weight for row in left))))
        if accept is None or accept(row):
            return row
    return None


def roll_again(first: Row, once_more: Callable[[], Row | None]) -> list[Row]:
    """Settle a row that says to roll again: repeats count once, and `alone` rows give way."""
    if not first.again:
        return [first]
    rows = list(dict.fromkeys(filter(None, (once_more() for _ in range(first.again)))))
    return [row for row in rows if not row.alone] or rows


def neighbor(row: Row, rows: Sequence[Row], taken: Sequence[Row], dice: Dice) -> Row | None:
    """The nearest free row: onward on an even roll, back on an odd one, wrapping at the ends."""
    step = 1 if dice.roll(2) == 2 else -1
    start = rows.index(row)
    around = (rows[(start + step * n) % len(rows)] for n in range(1, len(rows)))
    return next((other for other in around if other not in taken), None)
