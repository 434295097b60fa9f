"""Rosters as text for screens and other programs."""
