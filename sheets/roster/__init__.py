"""The saved roster: its model, its JSON and its history."""
