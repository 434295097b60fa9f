"""The parts of a parsed formula, each of which can work itself out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from sheets.errors import SheetsError
from sheets.rules.formulas.functions import OPERATIONS
from sheets.rules.formulas.values import (
    Dice,
    Record,
    Scope,
    Value,
    as_number,
)
from sheets.rules.located_text import located


class Node(ABC):
    __slots__ = ()

    @abstractmethod
    def evaluate(self, scope: Scope, dice: Dice) -> Value: ...

    @property
    def parts(self) -> tuple["Node", ...]:
        return ()


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def rolls_dice(formula: "Formula | None") -> bool:
    """Whether it has dice of its own, as against those in the cells that it reads."""
    return formula is not None and any(isinstance(n, Roll | Draw) for n in walk(formula.root))


@dataclass(frozen=True, slots=True)
class Constant(Node):
    value: Value

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        return self.value


@dataclass(frozen=True, slots=True)
class Roll(Node):
    count: int
    sides: int
    keep: int
    lowest: bool

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        scope.spend(self.count)
        faces = [dice.roll(self.sides) for _ in range(self.count)]
        if self.keep < self.count:
            faces = sorted(faces, reverse=not self.lowest)[: self.keep]
        return sum(faces)


@dataclass(frozen=True, slots=True)
class Name(Node):
    key: str
    written: str

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        return scope.value(self.key)


@dataclass(frozen=True, slots=True)
class Dot(Node):
    owner: Node
    part: Name

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        owner = self.owner.evaluate(scope, dice)
        if isinstance(owner, Record):
            return owner.read(self.part.key, scope, dice)
        if isinstance(owner, tuple):
            return tuple(o.read(self.part.key, scope, dice) for o in owner if isinstance(o, Record))
        return None

    @property
    def parts(self) -> tuple[Node, ...]:
        return (self.owner,)


@dataclass(frozen=True, slots=True)
class Lookup(Node):
    """`table(key)`: the row at a number, or of a name."""

    table: Name
    key: Node

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        return scope.call(self.table.key, self.key.evaluate(scope, dice))

    @property
    def parts(self) -> tuple[Node, ...]:
        return (self.key,)


@dataclass(frozen=True, slots=True)
class Draw(Node):
    table: Name

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        return scope.draw(self.table.key, dice)


@dataclass(frozen=True, slots=True)
class Operation(Node):
    word: str
    operands: tuple[Node, ...]

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        if len(self.operands) == 2:  # most are, and this way is twice as quick
            left, right = self.operands
            return OPERATIONS[self.word](left.evaluate(scope, dice), right.evaluate(scope, dice))
        return OPERATIONS[self.word](*[node.evaluate(scope, dice) for node in self.operands])

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.operands


@dataclass(frozen=True, slots=True)
class Branch(Operation):
    """`and`, `or` and `if`, which leave the side that they do not need unrolled."""

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        first = self.operands[0].evaluate(scope, dice)
        if self.word == "if":
            return self.operands[1 if first else 2].evaluate(scope, dice)
        if bool(first) == (self.word == "or"):
            return first
        return self.operands[1].evaluate(scope, dice)


class Highest(Dice):
    def roll(self, sides: int) -> int:
        return sides


@dataclass(frozen=True, slots=True)
class Best(Operation):
    """`best(x)`: x with every die on its highest face."""

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        return self.operands[0].evaluate(scope, Highest())


@dataclass(frozen=True, slots=True)
class Spelled(Operation):
    """`dice(row.column)`: the cell as it is written, unrolled."""

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        cell = self.operands[0]
        assert isinstance(cell, Dot)
        row = cell.owner.evaluate(scope, dice)
        return row.spelled(cell.part.key) if isinstance(row, Record) else None


@dataclass(frozen=True, slots=True)
class ByHand(Operation):
    """`by_hand(field)`: whether somebody set it."""

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        field = self.operands[0]
        assert isinstance(field, Name)
        return scope.is_pinned(field.key)


@dataclass(frozen=True, slots=True)
class Nth(Operation):
    """`nth(level, a, b, c)`: one of several, and the last from there on."""

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        number = min(as_number(self.operands[0].evaluate(scope, dice)), len(self.operands) - 1)
        return self.operands[number].evaluate(scope, dice) if number > 0 else None


class FormulaError(SheetsError):
    """A mistake that already names the formula in which it lies."""


@dataclass(frozen=True, slots=True)
class Formula:
    source: str
    root: Node

    def evaluate(self, scope: Scope, dice: Dice) -> Value:
        try:
            return self.root.evaluate(scope, dice)
        except FormulaError:
            raise
        except (SheetsError, RecursionError) as error:
            cause = error if isinstance(error, SheetsError) else "formulas nest too deeply."
            with located(self.source):
                raise FormulaError(f"in `{self.source}`: {cause}") from None

    def number(self, scope: Scope, dice: Dice) -> int:
        numeric = Formula(self.source, Operation("+", (self.root, Constant(0))))
        return as_number(numeric.evaluate(scope, dice))
