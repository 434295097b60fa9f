"""A card to fill in by hand, with the dice to roll in each box."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, repeat

from sheets.cards.card import Card, Entry
from sheets.cards.filling import card_for
from sheets.cards.mob import Mob
from sheets.rolling.mobs import roll_mobs
from sheets.roster.model import Roster, Terms
from sheets.rules.formulas.formula import Constant, Dot, Draw, Formula, Name, Roll, walk
from sheets.rules.ruleset import Field, Stage


def blank_mobs(
    roster: Roster, sizes: Iterable[int], stage: Stage | None = None, players: Iterable[str] = ()
) -> Iterator[Mob]:
    stage = stage or roster.ruleset.stage_named(roster.terms.stage)
    card = _blank_card(roster, stage)
    together = [_blank(f, stage, None) for f in stage.in_slot("together") if _belongs(f)]
    heading = stage.title if stage.parent else "Mob"
    named = zip(sizes, chain(players, repeat("")), strict=False)
    return (Mob(heading, [replace(card, player=p)] * size, stage, together) for size, p in named)


def _blank_card(roster: Roster, stage: Stage) -> Card:
    # A sample character shows which fields are numbers, and what is the same for everyone.
    sampled = roll_mobs(Roster(roster.ruleset, "blank", Terms(str(stage.name))), [1])
    sample = card_for(sampled.characters[0], sampled)
    slots = (
        sample.identity,
        sample.scores,
        sample.vitals,
        sample.traits,
        sample.gear,
        sample.tracks,
    )
    printed = {entry.field: entry for slot in reversed(slots) for entry in reversed(slot)}

    def slot(name: str) -> tuple[Entry, ...]:
        return tuple(
            _blank(field, stage, printed.get(field.name))
            for field in stage.in_slot(name)
            if field.key not in ("name", "hp") and _belongs(field)
        )

    return Card(
        id="",
        name="",
        stage=sample.stage,
        hp=_blank(stage.fields["hp"], stage, replace(sample.hp, boxes=())),
        identity=slot("identity"),
        scores=slot("scores"),
        vitals=slot("vitals"),
        traits=slot("traits"),
        gear=slot("gear"),
        tracks=slot("tracks"),
    )


def _belongs(field: Field) -> bool:
    removed = field.formula is not None and field.formula.root == Constant(None)
    return not removed and (field.when is None or bool(field.shape.hint))


def _is_fixed(formula: Formula | None, field: Field) -> bool:
    return formula is None or not any(
        isinstance(node, Roll | Draw | Dot) or (isinstance(node, Name) and node.key != field.key)
        for node in walk(formula.root)
    )


def _blank(field: Field, stage: Stage, sample: Entry | None) -> Entry:
    fixed = all(_is_fixed(f, field) for f in (field.formula, field.show, field.note, field.boxes))
    if sample and fixed and field.kind in ("formula", "text", "boxes"):
        return sample
    return Entry(
        field=str(field.name),
        label=field.label,
        note=_hint(field, stage),
        boxes=sample.boxes if sample and _is_fixed(field.boxes, field) else (),
        write_in=True,
        badge=bool(sample and sample.badge),
    )


def _hint(field: Field, stage: Stage) -> str:
    if field.origin != stage.root:
        return ""  # it is copied from the old sheet, not rolled
    if field.shape.hint is not None:
        return str(field.shape.hint)
    links = stage.links[field.key]
    if field.kind == "choose":
        return "" if field.takes_all else "choose"
    if field.kind == "table":
        die = field.shape.at or links.tables[0].die or ""
        return die + (f" × {field.shape.times}" if field.shape.times not in (None, "1") else "")
    behind = [
        stage.fields[key] for key in sorted(links.needs) if stage.fields[key].slot == "hidden"
    ]
    formulas = filter(None, (source.formula for source in (field, *behind)))
    rolls = (node for formula in formulas for node in walk(formula.root) if isinstance(node, Roll))
    return ", ".join(roll.spoken for roll in rolls)
