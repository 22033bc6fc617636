"""Write the page as static files, which check chains in the browser and need no server of ours.

examples:
  aic site public                        then upload the folder to any web host, at any path
  python -m http.server -d public        to try it first

It fetches Python for the browser with npm and pip. A site that is already in the folder is replaced.

exit status: 2 if a tool or a part is missing, or the folder holds another site
"""

import argparse
import sys
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write it")


def run(args: argparse.Namespace) -> int:
    from logic_aic.web.site.folder import write_site

    write_site(args.folder, lambda news: print(news, file=sys.stderr, flush=True))
    print(f"The site is in {args.folder}")
    return 0
