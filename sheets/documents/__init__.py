"""Characters as cards, and cards as the pages of each document."""
