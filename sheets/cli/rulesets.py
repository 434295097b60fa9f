"""Commands about rulesets."""

from rich.table import Table

from sheets.cli.terminal import console


def list_rulesets() -> None:
    """List the built-in rulesets with their stages and options."""
    from sheets.rules.loading import built_in, default_ruleset, load_ruleset

    table = Table("Ruleset", "Game", "Stages (--stage)", "Options (--option)", show_lines=True)
    for column in (table.columns[0], table.columns[2]):
        column.no_wrap = True
    for name in built_in():
        ruleset = load_ruleset(name)
        options = ruleset.shape.options.items()
        table.add_row(
            name + ("\n(default)" if name == default_ruleset() else ""),
            ruleset.title,
            "\n".join(stage.name for stage in ruleset.stages.values()),
            "\n".join(f"{option}: {shape.about}" for option, shape in options),
        )
    console().print(table)
