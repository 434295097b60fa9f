"""WeasyPrint's native libraries: loading them, and what to do on each system without them."""

import contextlib
import ctypes.util
import io
import sys
from collections.abc import Iterator

from sheets.errors import Asked, SheetsError

_REMEDIES = {
    "darwin": "Run: brew install weasyprint",
    "win32": (
        "Install MSYS2 from msys2.org and, in its UCRT64 shell, run: "
        "pacman -S mingw-w64-ucrt-x86_64-pango"
    ),
}
_LINUX = (
    "On Debian or Ubuntu, run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
    "libharfbuzz-subset0 (on Fedora: sudo dnf install pango; on Arch: sudo pacman -S pango)"
)


class PangoMissingError(SheetsError):
    def __init__(self, *_: object) -> None:
        super().__init__(
            "Making a PDF needs the Pango libraries, which are not installed.\n"
            f"{_REMEDIES.get(sys.platform, _LINUX)}\n"
            "Until then, ",
            Asked("output", "sheets.html"),
            " writes a page that a browser can print.",
        )


@contextlib.contextmanager
def loading_pango() -> Iterator[None]:
    """Keep WeasyPrint's import quiet and quick.

    Without Pango it prints advice of its own. On Linux it tries other systems' library names
    first, and the search for each runs a compiler: half a second in all, for nothing.
    """
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        ctypes.util.find_library = search
