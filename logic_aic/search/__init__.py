"""Finding chains and whole solutions."""
