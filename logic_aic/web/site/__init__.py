"""The page as static files, with the checker in the browser."""
