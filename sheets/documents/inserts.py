"""A GM's Markdown file as pages of a booklet."""

import html
import io
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token
from markupsafe import Markup
from PIL import Image

from sheets import limits
from sheets.errors import SheetsError
from sheets.files import data_uri, inside, read_bytes, read_text
from sheets.markdown import MARKDOWN, tidied


@dataclass(frozen=True)
class Insert:
    title: str
    html: Markup


def read_insert(path: Path) -> Insert:
    text = tidied(read_text(path))
    if not text.strip():
        raise SheetsError(f"{path} is empty. Write something in it, or drop its --insert.")
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        for child in token.children or ():
            if child.type == "image":
                _embed(child, path, token.map[0] + 1 if token.map else 1)
            elif child.tag == "a":
                child.tag, child.attrs = "span", {}  # paper has no links
    body = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    if heading := re.match(r"<h[12]>(.*)</h[12]>", body):
        return Insert(
            html.unescape(re.sub("<[^>]*>", "", heading[1])), Markup(body[heading.end() :])
        )
    return Insert(re.sub("[-_]", " ", path.stem).capitalize(), Markup(body))


def _embed(image: Token, path: Path, line: int) -> None:
    address = str(image.attrs["src"])
    if address.startswith("data:"):
        return
    try:
        if urlsplit(address).netloc:
            raise SheetsError(f"{address} is on the network. Save the picture beside this file.")
        picture = inside(path.parent, unquote(address))
        if not picture.is_file():
            raise SheetsError(
                f"the picture {unquote(address)} is missing. Put it beside this file."
            )
        if picture.suffix.lower() != ".svg":
            _check_picture(picture)
        image.attrs["src"] = data_uri(picture)
    except SheetsError as error:
        raise SheetsError(f"{path}, line {line}: {error}") from None


def _check_picture(picture: Path) -> None:
    try:
        Image.open(io.BytesIO(read_bytes(picture, limits.PICTURE_BYTES))).verify()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise SheetsError(f"{picture.name} cannot be read. Save it as PNG, JPEG or SVG.") from None
