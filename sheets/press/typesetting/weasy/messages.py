"""What WeasyPrint has to say."""

import contextlib
import logging
from collections.abc import Iterator


@contextlib.contextmanager
def listening() -> Iterator[list[str]]:
    """WeasyPrint's warnings."""
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    others, logger.handlers = logger.handlers, [listener]
    try:
        yield listener.heard
    finally:
        logger.handlers = others


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(record.getMessage()[:300])
