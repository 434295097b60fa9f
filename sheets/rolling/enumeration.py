"""Exact odds, by trying every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import prod
from typing import TypeVar

from sheets.rolling.chance import Chance, Key
from sheets.rules.formulas.values import Dice

T = TypeVar("T", bound=Hashable)


class _TooManyError(Exception):
    pass


class _Fall:
    """One way for all the dice to fall. It follows `path`, and then takes each first face."""

    def __init__(self, path: list[int], most: int) -> None:
        self.path, self._most, self._ways = path, most, 1
        self.weights: list[list[int]] = []
        self._step_of: dict[tuple[Key, int], int] = {}

    def outcome(self, die: tuple[Key, int], weights: list[int]) -> int:
        # A stream that is read twice gives the same faces, as a real one does.
        step = self._step_of.setdefault(die, len(self.weights))
        if step == len(self.weights):
            self.weights.append(weights)
            self._ways *= len(weights)
            if self._ways > self._most:
                raise _TooManyError
        if step == len(self.path):
            self.path.append(0)
        return min(self.path[step], len(weights) - 1)

    def chance(self) -> Fraction:
        ways = prod(weights[face] for weights, face in zip(self.weights, self.path, strict=True))
        return Fraction(ways, prod(map(sum, self.weights)))

    def next_path(self) -> list[int] | None:
        for step in reversed(range(len(self.path))):
            if self.path[step] + 1 < len(self.weights[step]):
                return [*self.path[:step], self.path[step] + 1]
        return None


class _Led(Dice):
    def __init__(self, fall: _Fall, key: Key) -> None:
        self._fall, self._key, self._rolled = fall, key, 0

    def roll(self, sides: int) -> int:
        return self.among(range(1, sides + 1)) + 1

    def among(self, running_weights: Sequence[int]) -> int:
        self._rolled += 1
        weights = [b - a for a, b in pairwise((0, *running_weights))]
        return self._fall.outcome((self._key, self._rolled), weights)


def exact_odds(experiment: Callable[[Chance], T], most: int) -> dict[T, Fraction] | None:
    """The chance of each result, or None if the dice can fall in more than `most` ways."""
    odds: dict[T, Fraction] = defaultdict(Fraction)
    path: list[int] | None = []
    for _ in range(most):
        assert path is not None
        fall = _Fall(path, most)
        try:
            result = experiment(partial(_Led, fall))
        except _TooManyError:
            return None
        odds[result] += fall.chance()
        if (path := fall.next_path()) is None:
            return {result: chance for result, chance in odds.items() if chance}
    return None
