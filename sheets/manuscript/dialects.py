"""What GitHub, Obsidian and Homebrewery add to Markdown, as plugins for markdown-it."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

PARTS = ("pregens", "table", "rules", "graveyard", "contents")
# Lines that stand alone, by the kind of token that each makes.
_LINES = {
    "page": re.compile(r"\\(?:page|pagebreak|newpage)(?:\s*\{.*\})?"),
    # A column's end, a blank space, or Obsidian's tags.
    "nothing": re.compile(r"\\column(?:break)?|::?|(?:[Tt]ags: *)?(?:#[a-z][\w/-]*[ ,]*)+"),
    "close": re.compile(r"(?P<name>\}\}|:{3,})"),
    "open": re.compile(r"(?:\{\{\s*(?!.*\}\})|:{3,}\s*\{?\.?)(?P<name>[^\s{}]*)\}?\s*(?P<rest>.*)"),
    "part": re.compile(rf"\{{\{{\s*(?P<name>{'|'.join(PARTS)})\b\s*(?P<rest>[^{{}}]*)\}}\}}", re.I),
}
_SPANS = {
    "embed": re.compile(r"!\[\[(?P<name>[^]|\\\n]+)(?:\\?\|(?P<rest>[^]\n]*))?\]\]"),
    "wikilink": re.compile(r"\[\[(?P<name>[^]|\\\n]+)(?:\\?\|(?P<rest>[^]\n]*))?\]\]"),
    "highlight": re.compile(r"==(?P<name>)(?P<rest>[^=\s](?:[^=]*[^=\s])?)=="),
    "spoiler": re.compile(r">!(?P<name>)(?P<rest>[^<]+?)!<"),
    "braces": re.compile(r"\{\{(?P<name>[^\s{}]+)\s*(?P<rest>(?:[^{}]|\{\{[^{}]*\}\})*)\}\}"),
    "hardbreak": re.compile(r"(?P<name><br\s*/?>)(?P<rest>)\n?", re.I),
    "styling": re.compile(r"(?<=[)\]])\{(?P<name>[.#][^{}]*|[^{}]*[:=][^{}]*)\}(?P<rest>)"),
    "times": re.compile(r"(?<=\d)(?P<name>\*)(?=\d)(?P<rest>)"),
}
# The words inside these are Markdown too.
_NESTING = ("highlight", "braces", "spoiler")
_CALLOUT = re.compile(r"\[!(?P<name>[\w-]+)[^]]*\][+-]?[ \t]*(?P<rest>.*)\n?")
_HEADING_MARKS = re.compile(
    r"\s*(?:(?<!\{)\{\s*(?P<name>[^{}]*)\}(?!\})|\{\{(?P<brewed>[GD]M)\}\}"
    r"|(?<!\[)[(\[](?P<gm>(?:for the )?(?:[GD]M|secret|spoiler)s?(?:['’]s)?"
    r"(?: eyes)?(?: only| notes?)?)[)\]])",
    re.I,
)
_PICTURE = re.compile(
    r"(?P<picture>!\[.*\]\([^()]*(?:\([^()]*\)[^()]*)?\)|!\[\[[^]]+\]\])\s*(?P<styling>\{[^{}]*\})?"
)
_SPACED_NAME = re.compile(r"(!\[[^]]*\]\()([^<>()\"]* [^<>()\"]*\.\w{3,4})(?=\)| \")")
# A spoiler as Discord writes one. markdown-it does not stop at a bar, so it is rewritten first.
_BARRED = re.compile(r"\|\|([^|\s`](?:[^|`]*[^|\s`])?)\|\|")
_BLOCK_ID = re.compile(r"(?:^|\s)\^[a-z0-9-]+$", re.I)
_DEFINITION = re.compile(r"(?m)^(.*?) *(?<!:):: +(.*?)$(\n?)")


def _line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.sCount[start] >= 4 or (state.level and (not silent or state.sCount[start])):
        return False
    text = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]].strip()
    for kind, pattern in _LINES.items():
        if found := pattern.fullmatch(text):
            if not silent:
                token = state.push(kind, "", 0)
                token.map, token.meta, token.markup = (
                    [start, start + 1],
                    found.groupdict(),
                    text[:2],
                )
                state.line = start + 1
            return True
    return False


def _picture(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A picture on a line of its own is a paragraph, with or without blank lines round it."""
    text = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]].strip()
    if state.is_code_block(start) or not (found := _PICTURE.fullmatch(text)):
        return False
    if not silent:
        state.push("paragraph_open", "p", 1).map = [start, start + 1]
        inline = state.push("inline", "", 0)
        inline.content, inline.children = found["picture"] + (found["styling"] or ""), []
        state.push("paragraph_close", "p", -1)
        state.line = start + 1
    return True


def _span(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "![={<*>":
        return False
    for kind, pattern in _SPANS.items():
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                nests = kind in _NESTING
                token = state.push(f"{kind}_open" if nests else kind, "", int(nests))  # type: ignore[arg-type]
                token.meta = {"name": found["name"], "rest": found["rest"] or ""}
                if nests:
                    outer, (state.pos, state.posMax) = state.posMax, found.span("rest")
                    state.md.inline.tokenize(state)
                    state.posMax = outer
                    state.push(f"{kind}_close", "", -1)
            state.pos = found.end()
            return True
    return False


def _marks(state: StateCore) -> None:
    """Take a callout's kind, a heading's marks and a block's id out of their words."""
    tokens: list[Token] = state.tokens
    for index, token in enumerate(tokens):
        if token.type != "inline" or not index:
            continue
        if tokens[index - 1].type == "heading_open":
            marks = _HEADING_MARKS.finditer(token.content)
            tokens[index - 1].meta["name"] = " ".join(mark["name"] or "gm" for mark in marks)
            token.content = _HEADING_MARKS.sub("", token.content).strip()
        elif tokens[index - 2].type == "blockquote_open" and (
            found := _CALLOUT.match(token.content)
        ):
            tokens[index - 2].meta |= found.groupdict()
            token.content = token.content[found.end() :]
        elif tokens[index - 2].type == "blockquote_open" and re.match(r"!(?!\[)", token.content):
            # A spoiler, as Reddit and Stack Exchange write one.
            tokens[index - 2].meta |= {"name": "gm", "rest": ""}
            token.content = re.sub(r"(?m)^! ?|!<", "", token.content)
        token.content = _SPACED_NAME.sub(r"\1<\2>", token.content)
        token.content = _BARRED.sub(r">!\1!<", token.content)
        token.content = _BLOCK_ID.sub("", token.content)
        if "::" in token.content:
            token.content = _DEFINITION.sub(
                lambda m: f"{m[1]} {m[2]}{m[3] and '<br>'}", token.content
            )


@cache
def parser(curly_quotes: bool) -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "typographer": curly_quotes})
    markdown.enable(["table", "strikethrough", "smartquotes"])
    markdown.use(footnote_plugin).use(deflist_plugin).use(tasklists_plugin)
    ends = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "line", _line, {"alt": ends})
    markdown.block.ruler.before("table", "picture", _picture, {"alt": ["paragraph"]})
    markdown.inline.ruler.before("escape", "span", _span)
    markdown.core.ruler.after("block", "marks", _marks)
    return markdown
