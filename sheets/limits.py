"""Bounds far above real use, so that no input can take the machine's time or memory."""

from sheets.errors import SheetsError

PRINTED = 10_000
ROLLED = 100_000
TABLE_ROWS = 10_000
TABLE_COLUMNS = 100
# Blank lines and notes count too.
TABLE_FILE_LINES = 50_000
TEXT_FILE_BYTES = 5_000_000
PICTURE_BYTES = 20_000_000
ROSTER_BYTES = 500_000_000
DICE_IN_A_ROLL = 1_000
DIE_SIDES = 100_000
FORMULA_LENGTH = 2_000
NESTING = 40
EXTENDS_DEPTH = 10
YAML_VALUES = 200_000
FIELDS_IN_A_STAGE = 300
STAGES = 50
TEXT_LENGTH = 10_000
NUMBER = 10**12
TIMES = 100
BOXES = 200
# Dice of large rolls, and formula cells read, for one character.
STEPS = 20_000
JOBS = 64


def at_most(amount: int, limit: int, what: str, remedy: str = "") -> None:
    if amount > limit:
        raise SheetsError(f"{amount:,} {what} is over the limit of {limit:,}. {remedy}".strip())
