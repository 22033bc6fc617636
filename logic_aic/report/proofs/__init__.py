"""A proof for others to read: as text, LaTeX, Lean or LRAT."""
