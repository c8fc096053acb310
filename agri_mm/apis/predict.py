"""Run a model on new images. An export runs without torch or MM."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from datetime import timedelta
from pathlib import Path
from typing import Any

from agri_mm.apis.graph_cache import read_fastest_bundle
from agri_mm.errors import UserError
from agri_mm.fileio.stream_names import build_stream_name, is_stream, is_url
from agri_mm.inference.options import STREAM_OPTIONS, PredictOptions
from agri_mm.tasks import get_task
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.utils.process_group import ProcessGroup

# One shard may take far longer than another, if it holds a video or an orthomosaic.
_DISTRIBUTED_TIMEOUT = timedelta(days=7)


def predict(
    model: str | Path, inputs: str | Path | int | Sequence[str | Path], out: str | Path, **options: Any
) -> list[str]:
    """Write predictions.csv and the other results of the `predict` command.

    Args:
        model: A model.pth or its directory, a cross-validation directory, or an export.
        inputs: Images, directories of images, videos, orthomosaics, or a regressor's tables of images. Or one
            camera index or stream URL, whose results are also printed as JSON lines.
        out: The output directory.
        **options: The fields of `PredictOptions`, which are the command's flags.

    Returns:
        A message for each input that failed. The other inputs are processed. If all fail, no result is written.

    Raises:
        UserError: If the model, an option or the output directory cannot be used, or a result would replace a
            file that `predict` did not write and `overwrite` is not set.
    """
    sources = [inputs] if isinstance(inputs, str | Path | int) else list(inputs)
    predict_options = PredictOptions(**options)
    if any(map(is_stream, sources)):
        return _predict_stream(model, sources, Path(out), predict_options)
    predict_options.reject_options(STREAM_OPTIONS, "is for a camera or a stream URL, and no input is one")
    paths = [Path(str(source)) for source in sources]
    process_group = _join_process_group(predict_options.launcher)  # First, since it selects the device.
    bundle = _read_bundle(model)
    task = get_task(bundle.task_config)
    return task.run_inference(task.build_predictor(bundle, predict_options), paths, Path(out), process_group)


def load_model(model: str | Path, **options: Any) -> Any:
    """Load a model for calling from Python.

    Args:
        model: A model.pth or its directory, a cross-validation directory, or an export.
        **options: The fields of `PredictOptions`. `score_thr` may also map class names to thresholds.

    Returns:
        A `DetectionPredictor` or a `RegressionPredictor`, to be called with paths or RGB uint8 arrays.

    Raises:
        UserError: If the model or an option cannot be used.
    """
    class_thresholds = options.pop("score_thr") if isinstance(options.get("score_thr"), Mapping) else None
    predict_options = PredictOptions(**options)
    bundle = _read_bundle(model)
    predictor = get_task(bundle.task_config).build_predictor(bundle, predict_options)
    if class_thresholds is None:
        return predictor
    if not hasattr(predictor, "replace_score_thr"):
        raise UserError(f"score_thr is for detectors, and {model} is a regressor.")
    return predictor.replace_score_thr(class_thresholds)


def _read_bundle(model: str | Path) -> ModelBundle:
    if is_url(model):
        raise UserError(f"The model is a URL ({build_stream_name(model)}). Pass a local file, before the inputs.")
    return read_fastest_bundle(Path(model))


def _predict_stream(model: str | Path, sources: Sequence[object], out: Path, options: PredictOptions) -> list[str]:
    from agri_mm.inference.detection import DetectionPredictor
    from agri_mm.inference.pipeline.stream import run_stream

    name = build_stream_name(next(filter(is_stream, sources)))
    if len(sources) > 1:
        raise UserError(f"{name} must be the only input. Run a command for each, with its own --out.")
    with redirect_stdout(sys.stderr):  # Standard output holds only JSON lines.
        bundle = _read_bundle(model)
        predictor = get_task(bundle.task_config).build_predictor(bundle, options)
    if not isinstance(predictor, DetectionPredictor):
        raise UserError(f"{name} needs a detector, and {model} is a regressor. Pass image files.")
    return run_stream(predictor, sources[0], out)


def _join_process_group(launcher: str) -> ProcessGroup:
    if launcher == "none":
        return ProcessGroup()

    from mmengine import Config

    from agri_mm.engine.launch import get_process_group, init_distributed

    dist_cfg = dict(timeout=int(_DISTRIBUTED_TIMEOUT.total_seconds()))
    init_distributed(Config(dict(launcher=launcher, env_cfg=dict(dist_cfg=dist_cfg))))
    return get_process_group()
