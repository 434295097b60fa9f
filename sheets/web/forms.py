"""Controls made from the requests' own fields, and what was typed in them read back."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from fastapi import Depends, Request
from starlette.datastructures import QueryParams

from sheets import limits
from sheets.controls import Control
from sheets.errors import Asked, SheetsError

Shape = Literal["switch", "whole", "number", "text", "list", "pairs"]
_SHAPES: dict[object, Shape] = {
    bool: "switch",
    int: "whole",
    float: "number",
    Sequence: "list",
    Mapping: "pairs",
}
FORM_BYTES = 1_000_000


@dataclass(frozen=True)
class Slot:
    """A field of a request, as the page asks for it."""

    name: str
    shape: Shape
    control: Control
    # The request, or the part of one, that has it.
    owner: type


@cache
def slots_of(request: type) -> list[Slot]:
    """Its own fields that have a control, and those of its parts."""
    hints, found = get_type_hints(request, include_extras=True), {}
    for field in fields(request):
        hint = hints[field.name]
        if get_origin(hint) is Annotated:
            kind, control = get_args(hint)
            kind = get_args(kind)[0] if isinstance(kind, UnionType) else kind
            shape = _SHAPES.get(get_origin(kind) or kind, "text")
            found[field.name] = Slot(field.name, shape, control, request)
        elif isinstance(hint, type) and is_dataclass(hint) and field.name != "roster":
            found |= {slot.name: slot for slot in slots_of(hint)}
    return list(found.values())


def applies(needs: str, given: Mapping[str, str]) -> bool:
    name, _, value = needs.partition("=")
    return not needs or (given.get(name) == value if value else given.get(name) == "yes")


def pairs_in(given: QueryParams, name: str) -> list[tuple[str, str]]:
    pairs = zip(given.getlist(name), given.getlist(f"{name}.value"), strict=False)
    return [(key, value.strip()) for key, value in pairs if key]


def read(slots: Iterable[Slot], given: QueryParams) -> dict[str, Any]:
    """The value of each control that has one."""
    return {
        slot.name: value
        for slot in slots
        if applies(slot.control.needs, given)
        for value in _value(slot, given)
    }


def _value(slot: Slot, given: QueryParams) -> Iterator[object]:
    texts = [text.strip() for text in given.getlist(slot.name) if text.strip()]
    if not texts:
        return
    if slot.shape == "pairs":
        if pairs := {key: value for key, value in pairs_in(given, slot.name) if value}:
            yield pairs
    elif slot.shape == "list":
        yield texts
    elif slot.shape == "switch":
        yield texts[-1] == "yes"
    else:
        yield texts[-1] if slot.shape == "text" else _number(slot, texts[-1])


def _number(slot: Slot, text: str) -> float:
    try:
        number = (int if slot.shape == "whole" else float)(text.replace("−", "-")[:20])
    except ValueError:
        number = math.nan
    if math.isnan(number):
        wanted = "a whole number" if slot.shape == "whole" else "a number"
        raise SheetsError(Asked(slot.name), f" must be {wanted}, not '{text[:20]}'.")
    return number


async def body_of(request: Request, most: int, what: str) -> bytes:
    """Too much is refused before it is received."""
    stated = request.headers.get("content-length", "")
    limits.at_most(int(stated) if stated.isdecimal() else 0, most, f"bytes in {what}")
    body = bytearray()
    async for part in request.stream():
        body += part
        limits.at_most(len(body), most, f"bytes in {what}")
    return bytes(body)


async def _form(request: Request) -> QueryParams:
    text = (await body_of(request, FORM_BYTES, "the form")).decode(errors="replace")
    return QueryParams(text)


Form = Annotated[QueryParams, Depends(_form)]
