"""Cards and tables as the pages of each document."""
