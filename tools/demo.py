"""The same as `agri-mm demo`."""

import sys

from agri_mm.cli import main

if __name__ == "__main__":
    sys.exit(main(["demo", *sys.argv[1:]]))
