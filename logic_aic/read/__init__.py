"""Text to values: one lexer, the cut into steps, a grammar for each notation, and the ledger."""
