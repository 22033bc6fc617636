"""The page and the routes of `aic serve`."""
