"""Find a ruleset, and merge it with what it extends and the options in force."""

from collections.abc import Iterable
from pathlib import Path

from sheets import limits
from sheets.errors import SheetsError, match_name, suggestion
from sheets.files import bundled, inside
from sheets.rules.building import build_ruleset
from sheets.rules.merging import lay_over
from sheets.rules.ruleset import Ruleset
from sheets.rules.schema import OptionShape, RulesetShape, shaped
from sheets.rules.written import Faults, Written, located
from sheets.rules.yaml_file import read_yaml


def built_in() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("rulesets").glob("*.yaml"))}


def default_ruleset() -> str:
    return (bundled("rulesets") / "default.txt").read_text(encoding="utf-8").strip()


def find_ruleset(source: str) -> Path:
    if path := built_in().get(source.casefold()):
        return path
    if Path(source).is_file():
        return Path(source)
    if Path(source).suffix or len(Path(source).parts) > 1:
        raise SheetsError(f"There is no file {source}. Check the path, or see `sheets list`.")
    raise SheetsError(f"Unknown ruleset '{source}'. {suggestion(source, built_in())}")


def load_ruleset(source: str, options: Iterable[str] = ()) -> Ruleset:
    path = find_ruleset(source)
    faults = Faults()
    shape = read_ruleset(path, faults)
    wanted = {match_name(option, shape.options, "option") for option in options}
    # The ruleset's own order, so that the order of the flags changes nothing.
    chosen = tuple(str(option) for option in shape.options if option in wanted)
    ruleset = build_ruleset(
        Written(path.stem, str(path)), with_options(shape, chosen, faults), chosen, faults
    )
    faults.stop_if_any()
    return ruleset


def with_options(shape: RulesetShape, chosen: Iterable[str], faults: Faults) -> RulesetShape:
    for option in chosen:
        shape = lay_over(shape, shape.options[option], faults)
    spent = {name: OptionShape(about=option.about) for name, option in shape.options.items()}
    return shape.model_copy(update={"options": spent})


def read_ruleset(path: Path, faults: Faults, children: tuple[Path, ...] = ()) -> RulesetShape:
    shape = shaped(read_yaml(path, faults), str(path), faults)
    if not shape.extends:
        return shape
    try:
        parent = _parent(shape.extends, path)
        if parent.resolve() in (*children, path.resolve()):
            raise SheetsError(f"'{shape.extends}' extends this file in turn. Break the circle.")
        limits.at_most(len(children) + 1, limits.EXTENDS_DEPTH, "levels of `extends`")
    except SheetsError as error:
        raise SheetsError(located(shape.extends, str(error))) from None
    return lay_over(read_ruleset(parent, faults, (*children, path.resolve())), shape, faults)


def _parent(name: str, child: Path) -> Path:
    known = built_in() | {path.stem: path for path in bundled("rulesets").glob("parts/*.yaml")}
    if name.casefold() in known:
        return known[name.casefold()]
    path = inside(child.parent, name)
    if not path.is_file():
        raise SheetsError(f"cannot find '{name}' to extend. {suggestion(name, built_in())}")
    return path
