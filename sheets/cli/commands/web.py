import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

from sheets.cli.flags import Engine, flag
from sheets.cli.spelling import command_line
from sheets.cli.terminal import say, show

PORT = 8013


def web(
    folder: Annotated[
        Path, flag("Where pages and rosters are kept. Default: output.", "--folder", metavar="DIR")
    ] = Path("output"),
    port: Annotated[
        int, flag(f"Default: {PORT}. 0 takes any that is free.", "--port", metavar="N")
    ] = PORT,
    host: Annotated[
        str, flag("0.0.0.0 lets phones on your network join.", "--host", metavar="ADDRESS")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, flag("Do not open the page.", "--no-browser")] = False,
    engine: Engine = None,
) -> None:
    """Open a page in your browser that does all of this, with no flags."""
    import webbrowser

    from sheets.press.press import Press
    from sheets.web.address import listening

    with listening(host, port) as (socket, address), Press(None, engine) as press:
        press.workers.start(2)
        from sheets.web.app import serve
        from sheets.web.desk import Desk

        desk = Desk(folder, press, partial(_with_engine, press.engine), address)
        show(f"{address.link}\n")
        if address.secret:
            say("Anyone with this link can change your rosters. To join by phone, scan this:")
            _show_code(address.link)
        say(f"Your files are kept in {desk.folder}. Leave this window open; Ctrl-C stops it.")
        serve(desk, socket, None if no_browser else lambda: webbrowser.open(address.link))


def _with_engine(engine: str | None, words: Sequence[str], fields: Mapping[str, object]) -> str:
    typesets = engine and words[0] not in ("roll", "edit", "new")
    return command_line(words, {**fields, "engine": engine} if typesets else fields)


def _show_code(link: str) -> None:
    import segno

    segno.make(link).terminal(out=sys.stderr, compact=True, border=2)
