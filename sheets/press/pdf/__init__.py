"""Typeset pages bound, marked and folded."""
