"""A theme: the style sheets and templates that pages are made with."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from sheets import limits
from sheets.art.emblems import emblem
from sheets.art.portraits import portrait
from sheets.errors import SheetsError, suggestion
from sheets.files import bundled, data_uri, inside, read_text
from sheets.press.typesetting.portrait_paths import plate_uri

DEFAULT = "woodcut"
WITHOUT_ART = ("plain",)


def built_in_themes() -> dict[str, Path]:
    return {path.stem: path for path in sorted((bundled("templates") / "themes").glob("*.css"))}


@dataclass(frozen=True)
class Theme:
    name: str = DEFAULT
    # A GM's own files, which lie over the built-in theme.
    folder: Path | None = None
    portraits: bool = True

    @property
    def style_sheets(self) -> list[Path]:
        own = sorted(self.folder.glob("*.css")) if self.folder else []
        return [
            *sorted((bundled("templates") / "styles").glob("*.css")),
            built_in_themes()[self.name],
            *(inside(path.parent, path.name) for path in own),
        ]

    @property
    def folders(self) -> list[Path]:
        """The only places that a page may take a file from."""
        return [*filter(None, [self.folder]), bundled("templates"), bundled("fonts")]

    def render(self, template: str, **context: object) -> Markup:
        try:
            return Markup(_environment(self).get_template(template).render(context))
        except TemplateSyntaxError as error:
            raise SheetsError(f"{error.filename}, line {error.lineno}: {error.message}") from None
        except Exception as error:  # a GM's template can fail in any way that Python can
            if self.folder is None or isinstance(error, SheetsError):
                raise
            raise SheetsError(f"The theme {self.folder} failed on {template}: {error}") from None


def theme_named(name: str) -> Theme:
    if name.casefold() in built_in_themes():
        return Theme(name.casefold())
    folder = Path(name)
    if not folder.is_dir():
        hint = suggestion(name, built_in_themes())
        raise SheetsError(f"'{name}' is neither a theme nor a folder. {hint}")
    if not any(path.suffix in (".css", ".html") for path in folder.glob("*")):
        raise SheetsError(f"The theme folder {name} has no .css or .html file. Add a theme.css.")
    return Theme(folder=folder.resolve())


class _Loader(BaseLoader):
    """A theme's own template, else the built-in one, which `builtin/NAME` always gives."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        name = template.removeprefix("builtin/")
        for folder in (self._folder if name == template else None, bundled("templates")):
            if folder and (path := inside(folder, name)).is_file():
                return read_text(path), str(path), None
        raise TemplateNotFound(template)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**"])

    def call_binop(self, context: Context, operator: str, left: object, right: object) -> object:
        sizes = [abs(n) for n in (left, right) if isinstance(n, int)]
        if operator == "**" or max(sizes, default=0) > limits.TEXT_LENGTH:
            raise SecurityError("a template may not make so large a value")
        return super().call_binop(context, operator, left, right)


@cache
def _environment(theme: Theme) -> Environment:
    environment = _Sandbox(
        loader=_Loader(theme.folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals["picture"] = lambda name: data_uri(inside(theme.folders[0], name))
    art = theme.name not in WITHOUT_ART
    environment.globals["emblem"] = lambda name: _svg_uri(emblem(name)) if art else ""
    environment.globals["portrait"] = lambda seed, tags: (
        plate_uri(portrait(seed, tags)) if art and theme.portraits and seed else ""
    )
    return environment


def _svg_uri(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
