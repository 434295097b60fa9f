"""Where things lie on paper, in millimetres."""
