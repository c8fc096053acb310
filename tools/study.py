"""The same as `agri-mm study`."""

import sys

from agri_mm.cli import main

if __name__ == "__main__":
    sys.exit(main(["study", *sys.argv[1:]]))
