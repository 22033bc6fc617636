import sys

from logic_aic.cli import main

if __name__ == "__main__":
    sys.exit(main())
