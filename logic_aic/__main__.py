import sys

from logic_aic.cli import program

if __name__ == "__main__":
    sys.exit(program())
