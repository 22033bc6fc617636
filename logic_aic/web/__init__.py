"""The page, as `aic serve` serves it and as `aic site` writes it."""
