"""Jinja2 templates, style sheets and themes."""
