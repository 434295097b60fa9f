"""Paper, markup, fitting and PDF. Nothing here knows a rule."""
