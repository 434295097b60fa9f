from typing import TYPE_CHECKING, Annotated

from sheets.cli.flags import RollingFlags, flag, listed
from sheets.cli.terminal import harmless, say_warnings, show

if TYPE_CHECKING:
    from sheets.actions.odds import Chart

LONGEST_BAR = 30


def odds(
    rolling: RollingFlags,
    field: Annotated[
        list[str] | None, flag("Show just these fields, in full.", "--field", metavar="FIELD,...")
    ] = None,
) -> None:
    """Draw how likely each field's values are. --count sets the size of the sample."""
    from sheets.actions.odds import OddsRequest, odds

    outcome = odds(OddsRequest(rolling.request, listed(field)))
    say_warnings(outcome.warnings)
    for chart in outcome.charts:
        _draw(chart)


def _draw(chart: "Chart") -> None:
    labels = [harmless(bar.result)[:40] for bar in chart.bars]
    width = max(map(len, labels))
    lines = [
        f"  {label:>{width}} {bar.percent:>7} {'█' * round(LONGEST_BAR * bar.length)}"
        for label, bar in zip(labels, chart.bars, strict=True)
    ]
    if chart.left_out:
        lines.append(f"  ...and {chart.left_out} more; see --field {chart.field}")
    show("\n".join([f"{chart.field}: {chart.method}", *lines, "", ""]))
