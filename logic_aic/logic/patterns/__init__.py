"""Patterns. Each family finds the truths that its description means; `judge` does the rest for all."""
