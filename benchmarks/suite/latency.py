"""Export one seed of each model of a dataset, and time them in turns: python -m suite.latency DATASET_DIRECTORY"""

import json
import sys
from pathlib import Path

from timing import measure_median_milliseconds

from agri_mm.fileio.files import write_json

from .data import read_run_data
from .report import LATENCY_COLUMNS
from .runs import LATENCY_FILE, RESULT_FILE, RunSpec
from .worker import import_model_module

_IMAGE_COUNT = 16


def measure_latency(directory: Path) -> None:
    """Write the milliseconds of each experiment by column, unless the file has them all."""
    runs_by_experiment = {}
    for path in sorted(directory.glob(f"*/{RESULT_FILE}")):
        spec = RunSpec.read(path.parent)
        if (path.parent / import_model_module(spec.model).MODEL_FILE).exists():
            runs_by_experiment.setdefault(spec.experiment, (spec, path))
    latency_path = directory / LATENCY_FILE
    measured = json.loads(latency_path.read_text()) if latency_path.exists() else {}
    if runs_by_experiment.keys() <= measured.keys():
        return
    calls = {}
    for experiment, (spec, path) in runs_by_experiment.items():
        records = read_run_data(spec).validation.records
        sampled_records = records[:: max(len(records) // _IMAGE_COUNT, 1)]
        input_size = json.loads(path.read_text())["input_size"]
        model_calls = import_model_module(spec.model).build_inference_calls(path.parent, sampled_records, input_size)
        calls |= {(experiment, column): call for column, call in zip(LATENCY_COLUMNS, model_calls, strict=False)}
    latencies: dict[str, dict[str, float]] = {experiment: {} for experiment in runs_by_experiment}
    for (experiment, column), milliseconds in measure_median_milliseconds(calls).items():
        latencies[experiment][column] = milliseconds
    write_json(latency_path, latencies)


if __name__ == "__main__":
    measure_latency(Path(sys.argv[1]))
