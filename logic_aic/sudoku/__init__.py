"""The puzzle itself: cells, houses, variants, the candidate grid and the basic techniques."""
