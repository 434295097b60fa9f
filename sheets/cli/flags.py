"""The flags that several commands take. Each is declared here once, and means one thing."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sheets.files import bundled

if TYPE_CHECKING:
    from sheets.documents.design import Design
    from sheets.press.geometry.grids import Duplex
    from sheets.press.workers import Crew
    from sheets.rolling.request import Muster

# Started before the size of the job is known; more are hired if it is large.
EARLY_WORKERS = 2


def flag(help: str, *names: str, metavar: str | None = None, panel: str | None = None) -> Any:
    return typer.Option(
        *names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False
    )


def _rolling(help: str, name: str, metavar: str | None = None) -> Any:
    return flag(help, name, metavar=metavar, panel="Rolling")


def _printing(help: str, *names: str, metavar: str | None = None) -> Any:
    return flag(help, *names, metavar=metavar, panel="Printing")


def _sources(incomplete: str) -> list[str]:
    files = [path for kind in ("yaml", "json") for path in Path().glob(f"{incomplete}*.{kind}")]
    names = [path.stem for path in bundled("rulesets").glob("*.yaml")]
    return sorted(name for name in (*names, *map(str, files)) if name.startswith(incomplete))


Source = Annotated[
    str | None,
    typer.Argument(
        help="A built-in ruleset (see `sheets list`), a ruleset file, or a saved roster.",
        metavar="[SOURCE]",
        autocompletion=_sources,
        show_default=False,
    ),
]
Pins = Annotated[
    list[str] | None, flag("Give a field a value. Repeatable.", "--set", metavar="FIELD=VALUE")
]
Force = Annotated[bool, flag("Allow what the rules refuse, as a GM's ruling.", "--force")]


def listed(values: list[str] | None) -> list[str]:
    """The words of a flag that may be repeated or take several, with commas."""
    return " ".join(values or ()).replace(",", " ").split()


def read_pins(pins: list[str] | None) -> dict[str, str]:
    from sheets.rolling.pins import split_pairs

    return split_pairs(pins or (), "--set", "FIELD=VALUE")


@dataclass(frozen=True)
class Rolling:
    source: Source = None
    players: Annotated[int | None, _rolling("How many mobs. Default: 4.", "--players", "N")] = None
    per_player: Annotated[
        int | None, _rolling("The size of a mob. Default: the ruleset's.", "--per-player", "N")
    ] = None
    count: Annotated[
        int | None, _rolling("How many characters, in place of --players.", "--count", "N")
    ] = None
    seed: Annotated[
        str | None, _rolling("The same seed rolls the same people.", "--seed", "TEXT")
    ] = None
    stage: Annotated[
        str | None, _rolling("Roll at this stage, such as a hireling's.", "--stage", "NAME")
    ] = None
    option: Annotated[
        list[str] | None, _rolling("Turn on a ruleset's option. Repeatable.", "--option", "NAME")
    ] = None
    pins: Pins = None
    table: Annotated[
        list[str] | None,
        _rolling("Use your own file for a table. Repeatable.", "--table", "NAME=FILE"),
    ] = None
    varied: Annotated[bool, _rolling("House rule: no occupation twice in a mob.", "--varied")] = (
        False
    )
    require: Annotated[
        list[str] | None,
        _rolling("House rule: roll until this holds, such as 'HP >= 2'.", "--require", "FORMULA"),
    ] = None

    @property
    def request(self) -> "Muster":
        from sheets.rolling.pins import split_pairs
        from sheets.rolling.request import Muster
        from sheets.roster.model import Terms

        return Muster(
            source=self.source,
            players=self.players,
            per_player=self.per_player,
            count=self.count,
            seed=self.seed,
            options=self.option or (),
            tables=split_pairs(self.table or (), "--table", "NAME=FILE"),
            terms=Terms(self.stage, read_pins(self.pins), tuple(self.require or ()), self.varied),
        )


Paper = Annotated[str | None, _printing("Default: letter.", "--paper", metavar="letter|a4")]
Output = Annotated[
    Path | None,
    _printing("A .pdf or .html file. Default: in output/.", "--output", "-o", metavar="PATH"),
]
Title = Annotated[str | None, flag("The title on the cover.", "--title", metavar="TEXT")]
Flip = Annotated[
    str | None,
    _printing(
        "The edge on which the printer turns the paper. Default: long; short for a booklet.",
        "--flip",
        metavar="long|short",
    ),
]
ThemeName = Annotated[
    str | None,
    _printing(
        "woodcut (the default), plain, photocopy, or a folder of your own.",
        "--theme",
        metavar="NAME|FOLDER",
    ),
]


def design_for(paper: str | None, theme: str | None) -> "Design":
    from sheets.documents.design import Design
    from sheets.press.geometry.paper import paper_named
    from sheets.press.html.theme import DEFAULT, theme_named

    return Design(paper_named(paper or "letter"), theme_named(theme or DEFAULT))


@dataclass(frozen=True)
class Printing:
    paper: Paper = None
    theme: ThemeName = None
    portraits: Annotated[
        bool | None,
        _printing("Without them, a frame is left to draw in.", "--portraits/--no-portraits"),
    ] = None
    jobs: Annotated[
        int | None, _printing("How many processes. Default: one a core.", "--jobs", metavar="N")
    ] = None
    output: Output = None

    @cached_property
    def crew(self) -> "Crew":
        from sheets.press.workers import Crew

        return Crew(self.jobs)

    def __enter__(self) -> None:
        self.crew.hire(EARLY_WORKERS)

    def __exit__(self, *_: object) -> None:
        self.crew.dismiss()

    @property
    def design(self) -> "Design":
        design = design_for(self.paper, self.theme)
        return replace(design, theme=replace(design.theme, portraits=self.portraits is not False))


@dataclass(frozen=True)
class Drift:
    flip: Flip = None
    offset_x: Annotated[
        float | None, _printing("Move the backs to the right.", "--offset-x", metavar="MM")
    ] = None
    offset_y: Annotated[
        float | None, _printing("Move the backs down.", "--offset-y", metavar="MM")
    ] = None

    @property
    def duplex(self) -> "Duplex":
        from sheets.press.geometry.grids import Duplex, flip_named

        return Duplex(flip_named(self.flip or "long"), self.offset_x or 0, self.offset_y or 0)
