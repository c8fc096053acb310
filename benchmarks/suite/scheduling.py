"""Running worker processes side by side, each on its own cores."""

import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from pathlib import Path

from agri_mm.errors import UserError

_THREAD_VARIABLES = "OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"
_CAN_PIN = hasattr(os, "sched_setaffinity")
_LOG_TAIL_LINES = 12


def run_workers(module: str, directories: Sequence[Path], job_count: int, core_count: int) -> int:
    """Run `python -m MODULE DIRECTORY` for each of `directories`, without CUDA, and return how many failed."""
    if not directories:
        return 0
    cores = sorted(os.sched_getaffinity(0)) if _CAN_PIN else range(os.cpu_count() or 1)
    if min(job_count, core_count) < 1 or job_count * core_count > len(cores):
        raise UserError(f"--jobs {job_count} times --cores {core_count} must be from 1 to the {len(cores)} cores here.")
    free_core_sets = list(batched(cores, core_count))[:job_count]
    import_paths = [str(Path(__file__).resolve().parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | dict.fromkeys(_THREAD_VARIABLES, str(core_count))
    environment |= dict(CUDA_VISIBLE_DEVICES="", AGRI_MM_DEVICE="cpu", PYTHONPATH=os.pathsep.join(import_paths))
    environment["AGRI_MM_GRAPH_CACHE"] = "0"  # So that model.pth runs in PyTorch.

    def pin_thread() -> None:
        if _CAN_PIN:  # It applies to the calling thread, and the processes that this starts inherit it.
            os.sched_setaffinity(0, free_core_sets.pop())

    def run_worker(directory: Path) -> bool:
        log_path = directory / "log.txt"
        with log_path.open("a") as log:
            command = [sys.executable, "-m", module, directory]
            has_failed = subprocess.run(command, env=environment, stdout=log, stderr=log).returncode != 0
        log_tail = log_path.read_text(errors="replace").splitlines()[-_LOG_TAIL_LINES:] if has_failed else []
        print("\n  ".join([f"{module} {'FAILED' if has_failed else 'finished'}: {directory}", *log_tail]), flush=True)
        return has_failed

    with ThreadPoolExecutor(job_count, initializer=pin_thread) as pool:
        return sum(pool.map(run_worker, directories))
