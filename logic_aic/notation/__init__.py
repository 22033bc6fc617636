"""Text to values and back: grids, posts, and one reader and writer per notation."""
