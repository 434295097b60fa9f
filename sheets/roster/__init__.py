"""The saved roster: its model, and its JSON."""
