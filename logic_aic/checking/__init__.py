"""A post from text to verdict: states, readings, steps and fixes."""
