"""The PDF operators that paint something, recorded once and repeated wherever it appears."""

from collections.abc import Callable
from copy import copy
from typing import Any

import pydyf

_UNREPEATABLE = ("XObject", "Pattern", "Shading", "ColorSpace")


class _Fonts(dict[Any, Any]):
    """A document's fonts, each with no glyph yet, so as to learn which ones a drawing uses."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __contains__(self, key: object) -> bool:
        return key in self._real

    def __setitem__(self, key: object, font: object) -> None:
        self._real[key] = font

    def __missing__(self, key: object) -> Any:
        font = copy(self._real[key])
        font.widths, font.to_unicode = {}, {}
        return self.setdefault(key, font)


class Ink:
    def __init__(self) -> None:
        self._operators = b""
        self._recorded, self._repeatable = False, True
        self._glyphs: list[tuple[object, dict[int, int], dict[int, str]]] = []
        self._states: dict[str, object] = {}

    def put(self, stream: Any, draw: Callable[[Any], None], x: float, y: float) -> None:
        fonts = stream._fonts
        # Only drawing with a font brings it into a document.
        known = self._recorded and all(key in fonts for key, _, _ in self._glyphs)
        if self._repeatable and not known:
            self._record(stream, draw)
        if not self._repeatable:
            with stream.stacked():
                stream.transform(e=x, f=y)
                draw(stream)
            return
        for key, widths, letters in self._glyphs:
            font = fonts[key]
            if not widths.keys() <= font.widths.keys():
                font.widths, font.to_unicode = widths | font.widths, letters | font.to_unicode
        stream._resources["ExtGState"].update(self._states)
        stream.stream.append(b"q 1 0 0 1 %.3f %.3f cm %b Q" % (x, y, self._operators))

    def _record(self, stream: Any, draw: Callable[[Any], None]) -> None:
        resources = {name: pydyf.Dictionary() for name in ("ExtGState", *_UNREPEATABLE)}
        fonts = _Fonts(stream._fonts)
        recorder = stream.clone(fonts=fonts, resources=resources)
        draw(recorder)
        self._recorded, self._states = True, resources["ExtGState"]
        masked = any("SMask" in state for state in resources["ExtGState"].values())
        self._repeatable = not (masked or any(resources[name] for name in _UNREPEATABLE))
        self._glyphs = [(key, font.widths, font.to_unicode) for key, font in fonts.items()]
        self._operators = b" ".join(map(pydyf._to_bytes, recorder.stream))
