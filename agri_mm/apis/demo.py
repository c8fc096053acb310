"""Demos on generated data, with no download."""

import math
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from agri_mm.apis.cross_validate import CrossValidationResult, cross_validate
from agri_mm.apis.predict import predict
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import MODEL_FILE, RESUME_FILE, Checkpoint
from agri_mm.datasets.generated_field import NOTICE, write_field
from agri_mm.datasets.generated_plants import generate_plants
from agri_mm.errors import UserError
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.tasks.results import METRICS_FILE, REPORT_FILE
from agri_mm.tasks.specs import EvaluationResult

_PLANT_TABLE_PREFIX = b"image,depth,mass_g\r\nphotos/plant_000.png,depth/plant_000.png,"


def run_detection_demo(work_dir: Path, max_minutes: float, *, overwrite: bool = False) -> EvaluationResult:
    """Train, evaluate and predict on a generated field. Without `overwrite`, only an earlier demo is replaced."""
    if not 0 < max_minutes < math.inf:
        raise UserError(f"--max-minutes is {max_minutes}. Pass a number above zero.")
    if not overwrite:
        _validate_demo_directory(work_dir, work_dir / "data" / "README.txt", NOTICE.encode())
        _validate_demo_checkpoints(work_dir)
    result_paths = [work_dir / name for name in (METRICS_FILE, REPORT_FILE)]
    OutputGuard(work_dir, "train", overwrite=overwrite).check_paths(result_paths, lambda _: True)
    with lock_directory(work_dir):
        data_directory = _write_demo_data(work_dir, write_field, overwrite)
    result = train("rt_bmtr/demo", data_directory, work_dir=work_dir, max_minutes=max_minutes, overwrite=True)
    predict(work_dir, data_directory / "valid", work_dir / "predictions", overwrite=overwrite)
    advice = f"Open {work_dir / 'report.html'}, and the images in {work_dir / 'predictions'}."
    return replace(result, warnings=[NOTICE, advice])


def run_biomass_demo(work_dir: Path, *, overwrite: bool = False) -> CrossValidationResult:
    """Cross-validate a tiny CIDR model without depth and with it, on generated plants whose height no image shows."""
    if not overwrite:
        _validate_demo_directory(work_dir / "data", work_dir / "data" / "plants.csv", _PLANT_TABLE_PREFIX)
    table_path = _write_demo_data(work_dir, generate_plants, overwrite)
    configs = "cidr_mobilenet/demo/rgb", "cidr_mobilenet/demo/dual"
    return cross_validate(configs, table_path, work_dir=work_dir, overwrite=overwrite)


def _validate_demo_directory(directory: Path, marker_path: Path, marker_prefix: bytes) -> None:
    """Raise a `UserError` unless `directory` is empty or a demo wrote `marker_path`, which starts with the prefix."""
    holds_demo = marker_path.is_file() and marker_path.read_bytes().startswith(marker_prefix)
    if not holds_demo and any(not path.name.startswith(".agri_mm") for path in directory.glob("*")):
        raise UserError(
            f"{directory} holds files that the demo did not write. Choose another --work-dir, or pass --overwrite."
        )


def _validate_demo_checkpoints(work_dir: Path) -> None:
    for path in (work_dir / MODEL_FILE, work_dir / RESUME_FILE):
        if path.exists():
            image_names = [Path(name).name for name in Checkpoint.read(path).split]
            if not image_names or not all(name.startswith("generated_") for name in image_names):
                raise UserError(f"{path} is not the demo's model. Choose another --work-dir, or pass --overwrite.")


def _write_demo_data(work_dir: Path, generate_data: Callable[[Path], Path], overwrite: bool) -> Path:
    """Generate a dataset in `work_dir`/data, unless that would replace a file that was changed since the last demo."""
    with TemporaryDirectory() as staging_directory:
        dataset_path = generate_data(Path(staging_directory, "data")).relative_to(staging_directory)
        staged_paths = filter(Path.is_file, Path(staging_directory).rglob("*"))
        paths = [work_dir / path.relative_to(staging_directory) for path in staged_paths]
        guard = OutputGuard(work_dir, "demo", overwrite=overwrite)
        guard.check_paths(paths, lambda _: True)  # `_validate_demo_directory` has recognized files without a manifest.
        with guard.track_paths(paths):
            shutil.copytree(Path(staging_directory, "data"), work_dir / "data", dirs_exist_ok=True)
    return work_dir / dataset_path
