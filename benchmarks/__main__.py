"""Measure the figures of docs/figures.md:  python -m benchmarks [NAME ...] [--quick]"""

import argparse
import os
import platform
from importlib import import_module

NAMES = ("checking", "agreement", "proofs", "search", "repairs", "scale", "site")

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of {', '.join(NAMES)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="small samples, to see that it runs")
    args = parser.parse_args()
    if unknown := set(args.names) - set(NAMES):
        parser.error(f"there is no benchmark {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in args.names or NAMES:
        print(f"\n## {name}\n\n| Measured | Figure |\n|---|---|", flush=True)
        for what, figure in import_module(f"benchmarks.{name}").run(args.quick):
            print(f"| {what} | {figure} |", flush=True)
