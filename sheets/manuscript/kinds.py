"""The names that GMs give to boxes, and how we set each."""

import re

FOR_THE_GM = "gm"
_NAMES = {
    FOR_THE_GM: "gm dm gm-only dm-only gmonly secret secrets spoiler judge referee",
    "aloud": "read-aloud readaloud read aloud boxed descriptive description flavor",
    "stats": "stat stats statblock stat-block monster creature npc",
    "pull": "quote cite pull pullquote",
    "sidebar": "sidebar aside note info tip hint important warning caution attention danger "
    "error example abstract summary tldr todo question help faq success check done failure fail "
    "missing bug",
    # Homebrewery's arrangement of its own pages, of which we keep the words or nothing.
    "plain": "wide classtable spelllist index attribution frame pen column center",
    "unprinted": "pagenumber footnote toc watermark artist logo banner frontcover insidecover "
    "backcover partcover skipcounting resetcounting",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_WORDS = re.compile(r"[\w-]+")


def kind_of(names: str) -> str | None:
    """Of several names, such as `monster,frame,gm`, the one for the GM comes first."""
    kinds = [_KINDS.get(word) for word in _WORDS.findall(names.casefold())]
    kinds += ["unprinted"] * names.casefold().startswith(("watercolor", "imagemask"))
    return next((kind for kind in _NAMES if kind in kinds), None)
