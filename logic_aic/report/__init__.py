"""Results for people and programs: terminal, JSON, forum text, pictures."""
