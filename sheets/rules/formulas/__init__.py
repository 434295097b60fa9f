"""The language of dice and arithmetic that rulesets are written in."""
