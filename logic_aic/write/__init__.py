"""Values to text, one module for each notation."""
