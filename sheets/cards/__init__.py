"""A character as words in slots, ready for any document."""
