"""Generated black-and-white art, as SVG: portraits and emblems."""
