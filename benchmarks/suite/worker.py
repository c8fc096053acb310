"""Train and score one run: python -m suite.worker RUN_DIRECTORY

The module for each kind of model has `MODEL_FILE`, `train_model`, `predict_images` and `build_inference_calls`.
"""

import importlib
import sys
from dataclasses import asdict
from pathlib import Path
from types import ModuleType

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_json, write_text

from .data import read_run_data
from .runs import EPOCHS_FILE, RESULT_FILE, Model, RunSpec
from .scoring import compute_metrics


def import_model_module(model: Model) -> ModuleType:
    return importlib.import_module(f".{model.kind}", __package__)


def complete_run(run_directory: Path) -> None:
    spec = RunSpec.read(run_directory)
    data = read_run_data(spec)
    module = import_model_module(spec.model)
    epochs_path = run_directory / EPOCHS_FILE
    if not (epochs_path.exists() and (run_directory / module.MODEL_FILE).exists()):
        write_text(epochs_path, str(module.train_model(spec, data, run_directory)))
    predictions, input_size = module.predict_images(data, run_directory)
    result = dict(
        spec=asdict(spec),
        epochs=float(epochs_path.read_text()),
        input_size=list(input_size),
        metrics=compute_metrics(predictions, data.validation),
    )
    write_json(run_directory / RESULT_FILE, result)


if __name__ == "__main__":
    try:
        complete_run(Path(sys.argv[1]))
    except UserError as error:
        sys.exit(f"error: {error}")
