"""A convention's tables: which mobs sit at each, and which are its spares."""

from dataclasses import dataclass
from math import ceil

from sheets import limits
from sheets.errors import SheetsError
from sheets.roster.character import Character
from sheets.roster.model import Plan, Roster


@dataclass(frozen=True)
class Seating:
    number: int
    players: list[Character]
    spares: list[Character]


def check_plan(plan: Plan) -> None:
    limits.heading(plan.title, "title")
    limits.at_least(plan.tables, 1, "tables")
    limits.at_least(plan.spares, 0, "spares")
    limits.at_most(plan.tables * (plan.spares + 1), limits.PRINTED, "characters")


def planned_sizes(plan: Plan, one_table: list[int]) -> list[int]:
    """Every table's players' mobs, and after them every table's spares."""
    size = one_table[0]
    limits.at_most(plan.tables * (sum(one_table) + plan.spares), limits.PRINTED, "characters")
    spares = [min(size, plan.spares - start) for start in range(0, plan.spares, size)]
    return one_table * plan.tables + spares * plan.tables


def seatings(roster: Roster, plan: Plan) -> list[Seating]:
    mobs = list(roster.mobs.values())
    spare_mobs = ceil(plan.spares / len(mobs[0]))
    played = len(mobs) - plan.tables * spare_mobs
    if played < plan.tables:
        raise SheetsError(
            f"The roster's {len(mobs)} mobs are too few for {plan.tables} tables with "
            f"{plan.spares} spares each. Ask for fewer, or roll a new pack.",
            field="tables",
        )

    def people(start: int, stop: int) -> list[Character]:
        return [character for mob in mobs[start:stop] for character in mob]

    return [
        Seating(
            n + 1,
            people(ceil(played * n / plan.tables), ceil(played * (n + 1) / plan.tables)),
            people(played + n * spare_mobs, played + (n + 1) * spare_mobs),
        )
        for n in range(plan.tables)
    ]
