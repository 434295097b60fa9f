"""Reading the flags takes as long as a worker needs to start, so the worker is started first."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

_PRINTING = ("print", "add", "graduate", "memorial", "cards", "handout", "pack", "zine")


def head_start_for(words: Sequence[str]) -> AbstractContextManager[None]:
    if not words or words[0] not in _PRINTING or {"-h", "--help"} & set(words):
        return nullcontext()
    from sheets.press.workers import head_start

    return head_start([] if any(word.startswith("--engine") for word in words) else ["weasyprint"])
