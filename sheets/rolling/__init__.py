"""Chance, characters and the saved roster."""
