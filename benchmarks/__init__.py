"""Benchmarks. Each module's `run(quick)` gives rows of what was measured and the figure."""
