"""Writing a traced graph as an ONNX or OpenVINO export, in FP32 or INT8."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from agri_mm.inference.backends import METADATA_KEY, SUFFIXES, Arrays
from agri_mm.utils.imports import import_extra


@dataclass(frozen=True)
class Int8Calibration:
    """Settings of INT8 quantization. Convolutions are quantized; scans, attention and box arithmetic stay in FP32.

    Attributes:
        samples: Graph inputs with a batch size of 1, from which the activation ranges are measured.
        linear_layers: Whether to quantize linear layers too.
    """

    samples: Sequence[Arrays]
    linear_layers: bool = False


def write_onnx(traced_path: Path, output_path: Path, metadata_json: str, calibration: Int8Calibration | None) -> None:
    """Write an ONNX export.

    Args:
        traced_path: The result of `trace_to_onnx`.
        output_path: The `.onnx` file to write.
        metadata_json: Stored under `METADATA_KEY`.
        calibration: Quantize to INT8 with these settings. None keeps FP32.

    Raises:
        UserError: If the `export` extra is not installed.
    """
    onnx = import_extra("onnx", "export")
    if calibration:
        _quantize_onnx(traced_path, output_path, calibration)
    model = onnx.load(output_path if calibration else traced_path)
    onnx.helper.set_model_props(model, {METADATA_KEY: metadata_json})
    onnx.save(model, output_path)


def _quantize_onnx(traced_path: Path, output_path: Path, calibration: Int8Calibration) -> None:
    quantization = import_extra("onnxruntime.quantization", "export")
    samples = iter(calibration.samples)
    sample_reader = SimpleNamespace(get_next=lambda: next(samples, None))
    logging.disable(logging.WARNING)  # The quantizer recommends preprocessing that `trace_to_onnx` has done.
    try:
        quantization.quantize_static(
            traced_path,
            output_path,
            sample_reader,
            op_types_to_quantize=["Conv", "MatMul"] if calibration.linear_layers else ["Conv"],
            per_channel=True,
            reduce_range=True,  # Processors without VNNI overflow on weights that use all 8 bits.
            activation_type=quantization.QuantType.QUInt8,
            extra_options=dict(MatMulConstBOnly=True, CalibMovingAverage=True),
        )
    finally:
        logging.disable(logging.NOTSET)


def write_openvino(
    traced_path: Path, output_path: Path, metadata_json: str, calibration: Int8Calibration | None
) -> None:
    """Write an OpenVINO export.

    Args:
        traced_path: The result of `trace_to_onnx`.
        output_path: The `.xml` file to write. The weights go to a `.bin` file with the same stem.
        metadata_json: Stored under `METADATA_KEY`.
        calibration: Quantize to INT8 with these settings. None keeps FP32.

    Raises:
        UserError: If the `export` extra is not installed.
    """
    openvino = import_extra("openvino", "export")
    model = openvino.Core().read_model(traced_path)
    if calibration:
        model = _quantize_openvino(model, calibration)
    # Eliminating no-op nodes leaves an output with several names, and `any_name` may return any of them.
    traced_outputs = import_extra("onnx", "export").load(traced_path).graph.output
    for port, traced_output in zip(model.outputs, traced_outputs, strict=True):
        port.get_tensor().set_names({traced_output.name})
    model.set_rt_info(metadata_json, METADATA_KEY)
    openvino.save_model(model, output_path, compress_to_fp16=False)


def _quantize_openvino(model: Any, calibration: Int8Calibration) -> Any:
    # Importing NNCF makes this module search for CUDA and log a warning.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    nncf = import_extra("nncf", "export")
    nncf.set_log_level(logging.ERROR)
    quantized_types = {"Convolution", "GroupConvolution"}
    if calibration.linear_layers:
        quantized_types.add("MatMul")
    node_types = {node.get_type_name() for node in model.get_ops()}
    ignored_types = node_types - quantized_types - {"Parameter", "Constant"}
    return nncf.quantize(
        model,
        nncf.Dataset(calibration.samples),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(calibration.samples),
        ignored_scope=nncf.Scope(types=list(ignored_types), validate=False),
    )


def replace_metadata(source_path: Path, output_path: Path, metadata_json: str) -> None:
    """Copy an export with other metadata. The paths differ, since OpenVINO maps the weights that it reads."""
    if source_path.suffix == SUFFIXES["onnx"]:
        write_onnx(source_path, output_path, metadata_json, None)
        return
    openvino = import_extra("openvino", "export")
    model = openvino.Core().read_model(source_path)
    model.set_rt_info(metadata_json, METADATA_KEY)
    openvino.save_model(model, output_path, compress_to_fp16=False)


WRITERS = {"onnx": write_onnx, "openvino": write_openvino}
