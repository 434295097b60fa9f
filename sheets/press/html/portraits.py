"""A portrait's address in markup, which holds what it is drawn from. Whoever shows it draws it."""

import json
from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

_ADDRESS = "data:portrait,"


def portrait_address(seed: str, tags: Sequence[str]) -> str:
    return _ADDRESS + quote(json.dumps([str(seed), *map(str, tags)]), safe="")


def portraits_in(tree: Element) -> Iterator[Element]:
    return (image for image in tree.iter("img") if image.get("src", "").startswith(_ADDRESS))


def portrait_svg(address: str) -> str:
    from sheets.art.portraits import portrait

    seed, *tags = json.loads(unquote(address.removeprefix(_ADDRESS)))
    return portrait(seed, tags)
