"""A GM's Markdown, read into blocks of HTML and calls for our own parts. It knows no game."""
