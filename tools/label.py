"""The same as `agri-mm label`."""

import sys

from agri_mm.cli import run_and_exit

if __name__ == "__main__":
    run_and_exit(["label", *sys.argv[1:]])
