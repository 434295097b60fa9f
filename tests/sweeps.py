"""Sweeps over games, themes and papers, of which `make test` takes only a sample."""

import itertools

import pytest


def sweep(names, *choices, sample=1):
    """Parametrize over every combination. `sample` of them, spread evenly, are not `exhaustive`."""
    cases = [
        [value for part in combination for value in (part if isinstance(part, tuple) else [part])]
        for combination in itertools.product(*choices)
    ]
    kept = {(len(cases) - 1) * (2 * n + 1) // (2 * sample) for n in range(sample)}
    return pytest.mark.parametrize(
        names,
        [
            pytest.param(*case, marks=() if n in kept else pytest.mark.exhaustive)
            for n, case in enumerate(cases)
        ],
    )
