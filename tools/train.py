"""The same as `agri-mm train`."""

import sys

from agri_mm.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
