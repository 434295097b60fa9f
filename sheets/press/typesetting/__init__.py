"""Markup laid out and fitted. This runs in the workers."""
