"""The same as `agri-mm check`."""

import sys

from agri_mm.cli import main

if __name__ == "__main__":
    sys.exit(main(["check", *sys.argv[1:]]))
