"""A GM's Markdown file as pages of a booklet."""

import html
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token
from markupsafe import Markup

from sheets.embedding import check_picture, file_uri
from sheets.errors import SheetsError, about, in_file
from sheets.files import inside, read_text
from sheets.markdown import MARKDOWN, tidied


@dataclass(frozen=True)
class Insert:
    title: str
    html: Markup


@about("inserts")
def read_insert(path: Path) -> Insert:
    text = tidied(read_text(path))
    if not text.strip():
        raise SheetsError(f"{path} is empty. Write something in it, or leave it out.")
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
    with in_file(path, line):
        if urlsplit(address).netloc:
            raise SheetsError(f"{address} is on the network. Save the picture beside this file.")
        picture = inside(path.parent, unquote(address))
        if not picture.is_file():
            raise SheetsError(
                f"the picture {unquote(address)} is missing. Put it beside this file."
            )
        check_picture(picture)
        image.attrs["src"] = file_uri(picture)
