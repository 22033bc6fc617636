"""What the writer of a faulty step meant: typos, gaps, and other chains."""
