"""The same as `agri-mm doctor`."""

import sys

from agri_mm.cli import main

if __name__ == "__main__":
    sys.exit(main(["doctor", *sys.argv[1:]]))
