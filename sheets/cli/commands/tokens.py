from typing import Annotated

from sheets.cli.flags import Only, PrintingFlags, RollingFlags, flag
from sheets.cli.publishing import printing_run, publish


def tokens(
    rolling: RollingFlags,
    printing: PrintingFlags,
    standees: Annotated[
        bool, flag("Paper figures to fold. An -o that ends in .pdf means this too.", "--standees")
    ] = False,
    only: Only = None,
) -> None:
    """Make round PNG tokens in the folder that -o names, or paper standees."""
    standees |= bool(printing.output and printing.output.suffix.lower() in (".pdf", ".html"))
    with printing_run(printing, rolling, to_folder=not standees) as run:
        from sheets.actions.tokens import TokensRequest, make_tokens

        request = TokensRequest(rolling.request, printing.request(), standees, only or ())
        outcome = make_tokens(request, run)
    publish(outcome, printing.output)
