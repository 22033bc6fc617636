"""What holds and what follows: the link rule, its guards, and conclusions."""
