from hashlib import blake2b

import sheets
from sheets.rolling.chance import Stream
from sheets.roster.character import mob_letter
from tests.scripted import tiny_game


def fields(**request):
    return {c["id"]: c["fields"] for c in sheets.roll(**request)["characters"]}


def test_a_die_is_the_documented_hash_of_its_key():
    digest = blake2b(b"7\x1fA1\x1f0\x1fzero\x1fluck\x1f0\x1f1", digest_size=16).digest()
    expected = int.from_bytes(digest, "big") % 100_000 + 1
    assert fields(source=tiny_game("Luck: d100000"), seed="7")["A1"]["Luck"] == expected


def test_the_stream_is_frozen():
    stream = Stream(("7", "A1", "0", "zero", "hp", "0"))
    assert [stream.roll(sides) for sides in (4, 6, 20, 100, 1000)] == [4, 4, 8, 16, 370]


def test_an_option_disturbs_nothing_else():
    plain = fields(source="adnd", seed="7")
    for id, changed in fields(source="adnd", seed="7", options=["proto-classes"]).items():
        different = {name for name, value in plain[id].items() if changed[name] != value}
        assert different <= {"HP", "open_classes"}


def test_a_bigger_roster_keeps_the_same_people():
    assert fields(count=6, seed="x").items() <= fields(count=40, seed="x").items()
    assert fields(count=6, seed="x") != fields(count=6, seed="y")


def test_mob_letters_run_like_spreadsheet_columns():
    assert [mob_letter(n) for n in (0, 25, 26, 27, 701, 702)] == ["A", "Z", "AA", "AB", "ZZ", "AAA"]
