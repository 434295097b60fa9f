"""Chance, and all that it does to characters: rolling, edits, graduation and odds."""
