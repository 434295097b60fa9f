"""Print what a game master needs for a zero-level funnel.

The names in `__all__` are the whole Python API; every submodule is private.
"""

from sheets.api import print_sheets, roll
from sheets.errors import SheetsError

__all__ = ["SheetsError", "print_sheets", "roll"]
