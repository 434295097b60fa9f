"""An adventure to print, and to start your own from."""
