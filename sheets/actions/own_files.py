"""What a front end needs to know of a GM's file before it asks for a job."""

from sheets.rules.file_kinds import kind_of
from sheets.rules.table_files.choices import SEPARATORS, TableFile

__all__ = ["SEPARATORS", "TableFile", "kind_of"]
