"""The tables, or failing those the lists, in a page of Markdown notes."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sheets.rules.table_files.grid import Grid, Line, tidy
from sheets.rules.table_files.plain_text import text_grid

TABLE_RULE = re.compile(r"^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ *\| *:?-+:? *\| *$", re.MULTILINE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:(?:- | ).*\n)*)+---\n")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def _tidied(markdown: str) -> str:
    """Blank lines stand in for a notes app's front matter, so that line numbers hold."""
    text = "\n".join(markdown.splitlines()) + "\n"
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    # Where # is typed with the Option key, the space after it is often a no-break one.
    return re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", text)


def _words(inline: Token) -> str:
    text = "".join(child.content for child in inline.children or () if child.type != "image")
    return _BREAK.sub(" ", _WIKI_LINK.sub(r"\1", text))


def notes_grids(text: str) -> list[Grid]:
    text = _tidied(text)
    tokens = _MARKDOWN.parse(text)
    source = [_words(_MARKDOWN.parseInline(line)[0]) for line in text.splitlines()]
    tables, lists, heading = [], [], ""
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = _words(tokens[index + 1])
        elif token.type == "table_open":
            lines = list(_table_lines(tokens[index:]))
            tables.append(Grid(heading, lines, headed=bool(lines[0].filled)))
        elif token.type.endswith("list_open") and token.level == 0 and token.map:
            start, end = token.map
            # An item's own sub-list is not part of the table.
            nested = {
                line
                for inner in tokens[index:]
                if inner.type == "list_item_open" and inner.level > 1 and inner.map
                for line in range(*inner.map)
            }
            items = ["" if n in nested else source[n] for n in range(start, end)]
            lists.append(text_grid(items, start + 1, heading))
    return tables or lists or [text_grid(source)]


def _table_lines(tokens: Sequence[Token]) -> Iterator[Line]:
    number = 0
    cells: list[str] = []
    for token in tokens:
        if token.type == "tr_open" and token.map:
            number, cells = token.map[0] + 1, []
        elif token.type == "inline":
            cells.append(_words(token))
        elif token.type == "tr_close":
            yield tidy(number, cells)
        elif token.type == "table_close":
            return
