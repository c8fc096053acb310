"""The same as `agri-mm export`."""

import sys

from agri_mm.cli import run_and_exit

if __name__ == "__main__":
    run_and_exit(["export", *sys.argv[1:]])
