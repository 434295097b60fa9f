"""Markdown as users save it, for table files."""

import re

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:(?:- | ).*\n)*)+---\n")


def tidied(markdown: str) -> str:
    """Blank lines stand in for a notes app's front matter, so that line numbers hold."""
    text = "\n".join(markdown.splitlines()) + "\n"
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    # Where # is typed with the Option key, the space after it is often a no-break one.
    return re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", text)
