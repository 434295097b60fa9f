"""What a field can hold, and how each kind reads as a number, as text and as a list."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from typing import TypeAlias

from sheets.errors import SheetsError


class Record:
    """A value with parts that a formula reads after a dot: a table's row, or a character."""

    # Not an ABC: `isinstance` on one is slow, and rolling does little else.
    __slots__ = ()
    name: str

    def read(self, part: str, scope: "Scope", dice: "Dice") -> "Value":
        raise NotImplementedError

    def spelled(self, part: str) -> str | None:
        """The part's formula as it is written, if it has one."""
        return None


Value: TypeAlias = int | str | Record | tuple["Value", ...] | None


class Dice(ABC):
    __slots__ = ()

    @abstractmethod
    def roll(self, sides: int) -> int: ...

    def among(self, running_weights: Sequence[int]) -> int:
        """The index of one of several things, from the running total of their weights."""
        return bisect_left(running_weights, self.roll(running_weights[-1]))


class Scope(ABC):
    """The character that a formula is worked out for."""

    @abstractmethod
    def value(self, name: str) -> Value: ...

    @abstractmethod
    def call(self, table: str, key: Value) -> Value: ...

    @abstractmethod
    def draw(self, table: str, dice: Dice) -> Value: ...

    @abstractmethod
    def is_pinned(self, name: str) -> bool: ...

    @abstractmethod
    def dice_for(self, *key: str) -> Dice: ...

    @abstractmethod
    def spend(self, steps: int) -> None: ...


_WHOLE = re.compile(r"[-+−]?[0-9]{1,12}")


def whole_number(text: str) -> int | None:
    return int(text.replace("−", "-")) if _WHOLE.fullmatch(text) else None


def as_number(value: Value) -> int:
    if isinstance(value, int):
        return value
    if not value:
        return 0
    if (number := whole_number(as_text(value))) is None:
        raise SheetsError(f"'{as_text(value)}' is used as a number, but it is not one.")
    return number


def as_text(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Record):
        return value.name
    if isinstance(value, tuple):
        return ", ".join(filter(None, map(as_text, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).replace("-", "−")


def as_list(value: Value) -> tuple[Value, ...]:
    if isinstance(value, tuple):
        return value
    return () if value is None else (value,)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def same(left: Value, right: Value) -> bool:
    if isinstance(left, int) and isinstance(right, int):
        return left == right
    return as_text(left).casefold() == as_text(right).casefold()
