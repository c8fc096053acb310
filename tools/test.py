"""The same as `agri-mm test`."""

import sys

from agri_mm.cli import main

if __name__ == "__main__":
    sys.exit(main(["test", *sys.argv[1:]]))
