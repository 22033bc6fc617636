"""The notation of SudokuWiki: `-5[A7]+9[A7]`."""
