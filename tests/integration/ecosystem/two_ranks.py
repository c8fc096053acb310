"""Runs the commands of a JSON file in this rank, and records the files that the rank writes."""

import json
import sys
from pathlib import Path

import torch

from agri_mm.cli import main

if __name__ == "__main__":
    plan_path = Path(sys.argv[1])
    written_paths = []
    replace = Path.replace

    def record_replace(self, target):
        written_paths.append(str(target))
        return replace(self, target)

    Path.replace = record_replace
    for command in json.loads(plan_path.read_text()):
        assert main([*command, "--traceback"]) == 0
    plan_path.with_name(f"written_by_{torch.distributed.get_rank()}.json").write_text(json.dumps(written_paths))
