"""The emblems that a table's row can name, or that its name suggests."""

import re
from functools import cache, lru_cache
from importlib import resources

NEUTRAL = "neutral"


@cache
def emblems() -> dict[str, str]:
    files = sorted(resources.files(__name__).iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".svg"): file.read_text(encoding="utf-8")
        for file in files
        if file.name.endswith(".svg")
    }


def emblem(name: str) -> str:
    return emblems().get(name.casefold()) or emblems()[NEUTRAL]


@cache
def _by_word() -> dict[str, str]:
    lines = (resources.files(__name__) / "words.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.replace(":", "").split() for line in lines)
    return {word: words[0] for words in pairs for word in words}


@lru_cache(maxsize=1024)
def emblem_for(asked: str, name: str) -> str:
    """The one asked for or, failing that, the first that a word of the name suggests."""
    if asked.casefold() in emblems():
        return asked
    words, known = re.findall(r"[a-z]+", name.casefold()), _by_word()
    whole = (form for word in words for form in (word, word.removesuffix("s")))
    # A tinsmith is a smith.
    endings = (word[n:] for word in words for n in range(3, min(len(word) - 4, 12)))
    return next((known[form] for form in (*whole, *endings) if form in known), "")
