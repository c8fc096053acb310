"""Write a model as an ONNX or OpenVINO file, and check it against PyTorch."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from agri_mm.config.loading import DataArgument, resolve_source
from agri_mm.deploy.formats import WRITERS, Int8Calibration, replace_metadata
from agri_mm.deploy.tracing import trace_to_onnx
from agri_mm.errors import UserError
from agri_mm.fileio.model_files import CHECKSUM_PLACEHOLDER, embed_checksum
from agri_mm.fileio.output_guard import OutputGuard
from agri_mm.inference.backends import (
    CHECKSUM_KEY,
    SUFFIXES,
    ExportedModel,
    build_export_metadata,
    has_export_metadata,
    is_export,
    list_export_files,
)
from agri_mm.structures.source import DataSource
from agri_mm.tasks import get_task
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.specs import ExportEvaluation, ExportSpec

_MAX_LOSS = 0.002
_MAX_INT8_LOSS = 0.01
_MAX_INPUT_SIDE = 4096


def export(
    model: str | Path,
    out: str | Path,
    format: str | None = None,
    *,
    int8: bool = False,
    data: DataArgument = None,
    size: Sequence[int] | None = None,
    max_loss: float | None = None,
    overwrite: bool = False,
) -> list[str]:
    """Export a model. If a check fails, nothing is written.

    Args:
        model: A model.pth or its directory, or a cross-validation directory.
        out: The file to write: .onnx, or .xml for OpenVINO.
        format: "onnx" or "openvino". By default, as the suffix of `out` says.
        int8: Quantize, calibrating on `data` or on the training data.
        data: Labelled images on which the export is compared with PyTorch.
        size: A detector's input width and height, each at most 4096. By default, as trained.
        max_loss: How much worse the metric on `data` may be. By default 0.002, or 0.01 with `int8`.
        overwrite: Replace files that are not an earlier export.

    Returns:
        A line for each check.

    Raises:
        UserError: If the model cannot be exported, if a check fails, or if `out` would replace another file.
    """
    model_path = Path(model)
    output_path = Path(out)
    format = format or ("openvino" if output_path.suffix == SUFFIXES["openvino"] else "onnx")
    if output_path.suffix != SUFFIXES.get(format) or output_path.is_dir():
        raise UserError(f"--out is {output_path}. Name a file that ends in .onnx for onnx, or in .xml for openvino.")
    if is_export(model_path):
        raise UserError(f"{model_path} is an export already. Pass the model.pth that it was made from.")
    if size and max(size) > _MAX_INPUT_SIDE:
        raise UserError(
            f"--size is {' '.join(map(str, size))}, and the limit is {_MAX_INPUT_SIDE} pixels a side. "
            "`predict` divides larger images into tiles."
        )
    # An export identifies itself, so it needs no manifest beside it.
    guard = OutputGuard(output_path.parent, "export", inputs=[model_path], overwrite=overwrite)
    guard.check_paths(list_export_files(output_path), lambda _: has_export_metadata(output_path))
    bundle = ModelBundle.read(model_path)
    cfg = bundle.members[0].config
    has_data = bool(data.path if isinstance(data, DataSource) else data)
    source = resolve_source(cfg, data) if int8 or has_data else None
    if int8 and source is None:
        raise UserError("--int8 is calibrated and checked on labelled images. Name them with --data PATH.")
    if max_loss is None:
        max_loss = _MAX_INT8_LOSS if int8 else _MAX_LOSS

    task = get_task(cfg)
    spec = task.build_export_spec(bundle, source, size)

    def serialize_metadata(model_metadata: Mapping[str, Any]) -> str:
        metadata = build_export_metadata(
            task_name=task.name, model=model_metadata, config=spec.stored_config, split_by_digest=bundle.split_by_digest
        )
        return json.dumps(metadata | {CHECKSUM_KEY: CHECKSUM_PLACEHOLDER})

    output_path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=output_path.parent) as temporary_directory:
        traced_path = Path(temporary_directory, "traced.onnx")
        staged_path = Path(temporary_directory, "result", output_path.name)
        staged_path.parent.mkdir()
        trace_to_onnx(spec.graph, spec.example_inputs, traced_path, spec.dynamic_size_inputs)

        def write_export(calibration: Int8Calibration | None) -> ExportedModel:
            WRITERS[format](traced_path, staged_path, serialize_metadata(spec.stored_metadata), calibration)
            embed_checksum(list_export_files(staged_path))
            return ExportedModel(staged_path)

        messages = [_check_outputs(spec, write_export(None))]
        if spec.evaluation:
            exported = write_export(spec.evaluation.build_calibration()) if int8 else ExportedModel(staged_path)
            messages.append(_check_metric(spec.evaluation, exported, max_loss))
            if int8 and spec.evaluation.measure_metadata:
                quantized_path, staged_path = staged_path, Path(temporary_directory, "measured", output_path.name)
                staged_path.parent.mkdir()
                measured_metadata = serialize_metadata(spec.evaluation.measure_metadata(exported))
                replace_metadata(quantized_path, staged_path, measured_metadata)
                embed_checksum(list_export_files(staged_path))
                ExportedModel(staged_path)  # Verifies the copy, and leaves OpenVINO's compiled model in the cache.
            del exported  # It may map the staged files, which Windows then cannot move.
        for path in sorted(staged_path.parent.iterdir()):
            path.replace(output_path.with_name(path.name))
    return messages


def _check_outputs(spec: ExportSpec, exported: ExportedModel) -> str:
    difference = spec.measure_difference(exported)
    if not difference <= spec.tolerance:  # NaN fails too.
        raise UserError(
            f"The export differs from PyTorch by {difference:.2g}, and the limit is {spec.tolerance:g}, so it was not "
            "written. A layer of this model does not trace correctly; predict from the model.pth instead."
        )
    return f"In 32 bits it differs from PyTorch by {difference:.1e} on generated images."


def _check_metric(evaluation: ExportEvaluation, exported: ExportedModel, max_loss: float) -> str:
    reference = evaluation.compute_metric(None)
    actual = evaluation.compute_metric(exported)
    message = (
        f"{evaluation.metric_name} on the {evaluation.subset_description}: "
        f"{reference:.4f} in PyTorch, {actual:.4f} exported."
    )
    loss = reference - actual if evaluation.higher_is_better else actual - reference
    if not loss <= max_loss:
        raise UserError(
            f"{message} That is worse by more than {max_loss:g}, so the export was not written. "
            "Try the other --format, omit --int8, or accept more with --max-loss."
        )
    return message
