"""The flags that several commands take. Each is declared here once, and means one thing."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sheets.errors import SheetsError
from sheets.files import bundled
from sheets.settings import LOOK, read_settings

if TYPE_CHECKING:
    from sheets.actions.printing import Printing
    from sheets.rolling.request import Rolling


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
        help="A built-in ruleset (see `sheets list`), a ruleset file, a saved roster, "
        "or characters from Purple Sorcerer's generator.",
        metavar="[SOURCE]",
        autocompletion=_sources,
        show_default=False,
    ),
]
RosterFile = Annotated[Path, typer.Argument(metavar="ROSTER", help="A saved roster, ending .json.")]
Who = Annotated[
    list[str],
    typer.Argument(
        metavar="WHO...",
        help="Ids such as A1, mobs' letters, players, characters' names, living, dead or all.",
    ),
]
Pins = Annotated[
    list[str] | None, flag("Give a field a value. Repeatable.", "--set", metavar="FIELD=VALUE")
]
Only = Annotated[list[str] | None, flag("Just these characters.", "--only", metavar="WHO")]
Force = Annotated[bool, flag("Allow what the rules refuse, as a GM's ruling.", "--force")]


def listed(values: list[str] | None) -> list[str]:
    """The words of a flag that may be repeated or take several, with commas."""
    return " ".join(values or ()).replace(",", " ").split()


def _pairs(pairs: list[str] | None, flag: str, form: str) -> dict[str, str]:
    found = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not (equals and name.strip()):
            raise SheetsError(f"{flag} {pair}: write it as {flag} {form}.")
        found[name.strip()] = value.strip()
    return found


def read_pins(pins: list[str] | None) -> dict[str, str]:
    return _pairs(pins, "--set", "FIELD=VALUE")


@dataclass(frozen=True)
class RollingFlags:
    source: Source = None
    players: Annotated[int | None, _rolling("How many mobs. Default: 4.", "--players", "N")] = None
    player: Annotated[
        list[str] | None, _rolling("Name the next mob's player. Repeatable.", "--player", "NAME")
    ] = None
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
    setting: Annotated[
        str | None, _rolling("Use a built-in list of trades, such as port.", "--setting", "NAME")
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
    def request(self) -> "Rolling":
        from sheets.rolling.request import Rolling

        return Rolling(
            source=self.source,
            players=self.players,
            player_names=self.player or (),
            per_player=self.per_player,
            count=self.count,
            seed=self.seed,
            stage=self.stage,
            setting=self.setting,
            options=self.option or (),
            pins=read_pins(self.pins),
            table_files=_pairs(self.table, "--table", "NAME=FILE"),
            varied=self.varied,
            require=self.require or (),
        )


Paper = Annotated[str | None, _printing("Default: letter.", "--paper", metavar="letter|a4")]
Output = Annotated[
    Path | None,
    _printing("A .pdf or .html file. Default: in output/.", "--output", "-o", metavar="PATH"),
]
Title = Annotated[
    str | None, flag("The title on the cover or at the top.", "--title", metavar="TEXT")
]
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


Engine = Annotated[
    str | None,
    _printing(
        "Who typesets. Default: WeasyPrint, if it loads.", "--engine", metavar="weasyprint|browser"
    ),
]


@dataclass(frozen=True)
class PrintingFlags:
    paper: Paper = None
    theme: ThemeName = None
    portraits: Annotated[
        bool | None,
        _printing("Without them, a frame is left to draw in.", "--portraits/--no-portraits"),
    ] = None
    jobs: Annotated[
        int | None, _printing("How many processes. Default: one a core.", "--jobs", metavar="N")
    ] = None
    engine: Engine = None
    output: Output = None

    def request(self, layout: str | None = None, title: str | None = None) -> "Printing":
        from sheets.actions.printing import Look, Printing

        usual = {key: value for key, value in read_settings().items() if key in LOOK}
        html = self.output is not None and self.output.suffix.lower() == ".html"
        asked = Look(self.paper, self.theme, self.portraits, layout, title)
        return Printing(asked, Look(**usual), html)
