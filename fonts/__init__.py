"""Static TrueType fonts under the SIL Open Font License, each with its licence."""
