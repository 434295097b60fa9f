"""Time a change on the web page beside the cold command for the same page, and watch its memory.

Run it with `make bench`, or alone with `make bench-web`.
"""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from statistics import median
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import psutil

SHEETS = (sys.executable, "-m", "sheets")
TURNS, PREVIEWS = 15, 500
fetch = build_opener(ProxyHandler({})).open


def first_page(link: str, **order: object) -> float:
    """From the request for a change to the last byte of its first picture."""
    start = time.perf_counter()
    answer = json.loads(fetch(f"{link}preview", urlencode(order).encode()).readlines()[-1])
    fetch(f"{link}picture/{answer['pages'][0]['digest']}").read()
    return time.perf_counter() - start


def cold_command(folder: str, seed: str) -> float:
    start = time.perf_counter()
    command = (*SHEETS, "print", "--players", "1", "--seed", seed)
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def megabytes(server: psutil.Process) -> str:
    workers = sum(child.memory_info().rss for child in server.children())
    return f"{server.memory_info().rss / 1e6:.0f} + {workers / 1e6:.0f}"


def measure(link: str, folder: str, server: psutil.Process) -> None:
    first_page(link, seed="warm")
    seeds = (f"turn {n}" for n in range(TURNS))
    turns = [(first_page(link, seed=seed), cold_command(folder, seed)) for seed in seeds]
    warm, cold = map(median, zip(*turns, strict=True))
    share = median(page / command for page, command in turns)
    print(f"A new page: {warm:.2f} s warm, {cold:.2f} s by the cold command, {share:.0%} of it.")
    looks = itertools.product(("woodcut", "plain", "photocopy"), ("axx", "adnd", "begone", "dcc"))
    for number, (theme, game) in zip(range(1, PREVIEWS + 1), itertools.cycle(looks)):
        first_page(link, seed=number, theme=theme, source=game)
        if number % 100 == 0:
            print(f"After {number} previews, server + workers: {megabytes(server)} MB", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = (*SHEETS, "web", "--folder", folder, "--port", "0", "--no-browser")
        with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                measure(server.stdout.readline().decode().strip(), folder, server)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
