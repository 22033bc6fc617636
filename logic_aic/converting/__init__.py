"""Carrying a step from one notation to another without changing its logic."""
