"""The pictures that a text names, which must lie in its own folder or one below it."""

import glob
from pathlib import Path
from urllib.parse import unquote, urlsplit

from sheets.embedding import check_picture, file_uri
from sheets.errors import SheetsError
from sheets.files import inside

ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def picture_at(address: str, folder: Path) -> str:
    """Its address with the whole file in it."""
    if address.startswith("data:image/"):
        return address
    if urlsplit(address).netloc:
        raise SheetsError(f"{address} is on the network. Save the picture beside this file.")
    name = unquote(address).replace("\\", "/")
    picture = inside(folder, name)
    if not picture.is_file():
        # Obsidian names a picture alone, and keeps it in a folder of attachments.
        below = sorted(folder.glob(f"*/{glob.escape(Path(name).name)}")) if Path(name).name else []
        if not below:
            raise SheetsError(f"the picture {name} is missing. Put it beside this file.")
        picture = inside(folder, below[0].relative_to(folder).as_posix())
    return embedded(picture)


def embedded(picture: Path) -> str:
    check_picture(picture)
    return file_uri(picture)
