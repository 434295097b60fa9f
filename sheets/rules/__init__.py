"""Read, extend and check a ruleset; formulas, dice and tables."""
