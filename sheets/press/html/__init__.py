"""Themes, and the markup that they make."""
