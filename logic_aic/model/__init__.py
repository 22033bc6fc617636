"""Chains as they are written and as they are read: immutable values, whatever the notation."""
