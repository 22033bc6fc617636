"""One module per command: its typed function, and `answer`, which serves one batch line or request."""
