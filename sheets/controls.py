"""How a field of a request is put to a GM. The web page makes its controls from these."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Control:
    label: str
    hint: str = ""
    # Each value with its words, or the name of a list that depends on the game or the folder.
    choices: Mapping[str, str] | str = ""
    # For pairs, the name of the list that the second of each comes from.
    values: str = ""
    # Whether something other than the choices may be typed.
    open: bool = False
    # What is meant when nothing is given.
    default: str = ""
    # For a list with no default among its choices, the words for choosing none.
    unchosen: str = "As usual"
    rare: bool = False
    # It applies only while another field is on, or has a value: "characters", "fold=booklet".
    needs: str = ""


FLIP = {"long": "Long edge", "short": "Short edge"}
ONLY = Control("Only these", "Ids, names, players, or the word living.", rare=True)
