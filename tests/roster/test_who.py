from dataclasses import replace

import pytest

from sheets import SheetsError
from sheets.roster.who import who
from tests.scripted import crowd

NAMES = ["Odo Sedge", "Odo Marsh", "Wat O’Fen", "Ben", "Hob, the Lesser"]


@pytest.fixture(scope="module")
def roster():
    """Ana has mob A, with A2 dead; Ben has B; and C is spares."""
    rolled = crowd("axx", 12)
    people = [
        replace(
            c, player={"A": "Ana Lee", "B": "Ben"}.get(c.mob, ""), values={**c.values, "name": name}
        )
        for c, name in zip(rolled.characters, [*NAMES, *"tuvwxyz"], strict=True)
    ]
    people[1] = replace(people[1], status="dead")
    return replace(rolled, characters=tuple(people), spares=("C",))


@pytest.mark.parametrize(
    ("given", "ids"),
    [
        (["b2", "a1"], "A1 B2"),
        (["A1,A3, B2"], "A1 A3 B2"),
        (["A1 A1", "a"], "A1 A2 A3 A4"),
        (["mob", "B"], "B1 B2 B3 B4"),
        (["ana lee"], "A1 A2 A3 A4"),
        (["Odo", "Sedge", "B3"], "A1 B3"),
        (["wat"], "A3"),
        (["Wat O'Fen"], "A3"),
        (["Hob, the Lesser"], "B1"),
        (["living"], "A1 A3 A4 B1 B2 B3 B4"),
        (["dead", "spares"], "A2 C1 C2 C3 C4"),
        (["ALL"], "A1 A2 A3 A4 B1 B2 B3 B4 C1 C2 C3 C4"),
    ],
)
def test_whom_the_words_mean(roster, given, ids):
    assert [character.id for character in who(roster, given)] == ids.split()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("Odo", r"could be A1 \(Odo Sedge\) or A2 \(Odo Marsh\)"),
        ("Ben", r"could be A4 \(Ben\) or the player Ben \(B1, B2, B3, B4\)"),
        ("A9", "That letter has A1, A2, A3, A4"),
        ("Wat Sedge", "Nobody is called 'Sedge'"),
        ("livng", "Did you mean 'living'"),
        (" , ", "Say whom you mean"),
    ],
)
def test_what_is_unknown_or_ambiguous_is_refused_with_the_candidates(roster, given, words):
    with pytest.raises(SheetsError, match=words):
        who(roster, [given])


def test_a_group_is_narrowed_to_those_who_are_fit_but_a_person_is_not(roster):
    def ids(*given):
        return [c.id for c in who(roster, given, lambda c: c.status == "alive")]

    assert (ids("A"), ids("A2"), ids("dead")) == (["A1", "A3", "A4"], ["A2"], ["A2"])
