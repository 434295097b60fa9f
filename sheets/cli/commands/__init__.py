"""One file for each command: it parses, calls one action, and reports."""
