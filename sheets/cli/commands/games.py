from sheets.cli.terminal import show_table


def games() -> None:
    """List the built-in rulesets with their stages and options."""
    from sheets.actions.games import list_games

    listed = list_games()
    rows = (
        (
            game.name + "\n(default)" * game.is_default,
            game.title,
            "\n".join(game.stages),
            "\n".join(f"{option}: {about}" for option, about in game.options.items()),
        )
        for game in listed.games
    )
    show_table(("Ruleset", "Game", "Stages (--stage)", "Options (--option)"), rows, ruled=True)
    show_table(
        ("Setting (--setting)", "Its 50 trades"), ((s.name, s.about) for s in listed.settings)
    )
