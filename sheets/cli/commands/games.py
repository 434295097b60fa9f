from sheets.cli.terminal import show_table


def games() -> None:
    """List the built-in rulesets with their stages and options."""
    from sheets.actions.games import list_games

    rows = (
        (
            game.name + "\n(default)" * game.is_default,
            game.title,
            "\n".join(game.stages),
            "\n".join(f"{option}: {about}" for option, about in game.options.items()),
        )
        for game in list_games().games
    )
    show_table(("Ruleset", "Game", "Stages (--stage)", "Options (--option)"), rows, ruled=True)
