"""The same as `agri-mm cross-validate`."""

import sys

from agri_mm.cli import run_and_exit

if __name__ == "__main__":
    run_and_exit(["cross-validate", *sys.argv[1:]])
