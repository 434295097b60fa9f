"""Dice that depend on nothing but their key, so that a seed means the same everywhere."""

import secrets
from collections.abc import Callable
from hashlib import blake2b

from sheets.rules.formulas.values import Dice

Key = tuple[str, ...]
Chance = Callable[[Key], Dice]


class Stream(Dice):
    """The nth die is a hash of the key and n. Test vectors freeze it."""

    __slots__ = ("_key", "_rolled")

    def __init__(self, key: Key) -> None:
        self._key = key
        self._rolled = 0

    def roll(self, sides: int) -> int:
        self._rolled += 1
        message = "\x1f".join((*self._key, str(self._rolled))).encode(errors="replace")
        return int.from_bytes(blake2b(message, digest_size=16).digest(), "big") % sides + 1


def fresh_seed() -> str:
    """Short enough to copy from the foot of a page."""
    return str(100_000 + secrets.randbelow(900_000))
