"""A theme: the style sheets and templates that pages are made with."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from sheets.files import bundled


@dataclass(frozen=True)
class Theme:
    @property
    def style_sheets(self) -> list[Path]:
        return sorted((bundled("templates") / "styles").glob("*.css"))

    @property
    def folders(self) -> list[Path]:
        """The only places that a page may take a file from."""
        return [bundled("templates"), bundled("fonts")]

    def render(self, template: str, **context: object) -> Markup:
        return Markup(_environment(self).get_template(template).render(context))


@cache
def _environment(theme: Theme) -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(bundled("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
