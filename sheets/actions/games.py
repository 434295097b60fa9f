"""List the built-in games and settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sheets.actions.outcome import Outcome, action
from sheets.rules.loading import built_in, default_ruleset, load_ruleset
from sheets.rules.trade_lists import Setting, settings


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    is_default: bool
    stages: Sequence[str]
    # What each does.
    options: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Games(Outcome):
    games: Sequence[Game]
    settings: Sequence[Setting]


def game_names() -> list[str]:
    """The default first."""
    return sorted(built_in(), key=lambda name: name != default_ruleset())


@action
def list_games() -> Games:
    return Games(games=[_game(name) for name in built_in()], settings=list(settings().values()))


def _game(name: str) -> Game:
    ruleset = load_ruleset(name)
    return Game(
        name,
        ruleset.title,
        name == default_ruleset(),
        [str(stage.name) for stage in ruleset.stages.values()],
        {str(option): str(shape.about) for option, shape in ruleset.shape.options.items()},
    )
