"""The same as `agri-mm predict`."""

import sys

from agri_mm.cli import run_and_exit

if __name__ == "__main__":
    run_and_exit(["predict", *sys.argv[1:]])
