"""Each input is past a limit, and would run out of the capped memory or time if it were obeyed."""

import subprocess
import sys

import pytest

from tests.scripted import tiny_game, write

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (800 << 20, 800 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from sheets.__main__ import main
main()
"""


def table(text):
    write("t.csv", text)
    return "roll --table occupations=t.csv"


def ruleset(text):
    write("r.yaml", text)
    return "roll r.yaml"


def aliases():
    lines = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12))
    return ruleset("\n".join(["a0: &a0 [x]", *lines]))


def ancestors():
    for n in range(12):
        write(f"p{n}.yaml", f"extends: p{n + 1}.yaml")
    write("p12.yaml", "extends: axx")
    return "roll p0.yaml"


def doubling_text():
    fields = (f"t{n + 1}: t{n} & t{n}" for n in range(60))
    return "roll " + tiny_game("\n".join(["t0: {text: word}", *fields]))


PAST_A_LIMIT = {
    "printed": (lambda: "print --jobs 1 --count 10001", "limit of 10,000"),
    "rolled": (lambda: "roll --players 1000000000 --per-player 1000", "limit of 100,000"),
    "tables": (lambda: "pack --jobs 1 --tables 1000000000", "limit"),
    "rows": (lambda: table("".join(f"Trade {n}\n" for n in range(10_001))), "limit of 10,000"),
    "bytes": (lambda: table("x" * 5_000_001), "limit of 5,000,000"),
    "range": (lambda: table("Roll,Trade\n1-999999,Drover\n"), "100,000"),
    "dice": (lambda: f"roll {tiny_game('x: 999999999d6')}", "limit of 1,000"),
    "brackets": (lambda: f"roll {tiny_game('x: ' + '-(' * 300 + '1' + ')' * 300)}", "nest 40"),
    "nested YAML": (lambda: ruleset("title: " + "[" * 100_000), "nesting"),
    "aliases": (aliases, "200,000"),
    "extends": (ancestors, "limit of 10"),
    "text": (doubling_text, "limit of 10,000"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_the_work_is_refused_before_it_is_done(limit):
    arguments, words = PAST_A_LIMIT[limit]
    command = [sys.executable, "-c", CAPPED, *arguments().split()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_a_table_at_the_limit_is_read_within_the_same_caps():
    arguments = table("".join(f"Trade {n}\n" for n in range(10_000))).split()
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *arguments], capture_output=True, check=True
    )
    assert done.stdout.count(b"Trade ") == 16
