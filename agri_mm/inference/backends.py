"""Running an exported model with ONNX Runtime or OpenVINO."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import (
    CALIBRATED_FORMAT_VERSION,
    check_format_version,
    choose_format_version,
    get_cache_directory,
)
from agri_mm.fileio.model_files import map_model_file, read_checksums
from agri_mm.inference.compiled_cache import read_compiled_model, write_compiled_model
from agri_mm.utils.device import get_requested_device
from agri_mm.utils.imports import import_extra

SUFFIXES = {"onnx": ".onnx", "openvino": ".xml"}
METADATA_KEY = "agri_mm"
CHECKSUM_KEY = "checksum"  # The last key of the metadata. Earlier releases wrote none.
# How each format serializes `METADATA_KEY`: as a protobuf string entry, and as an XML element.
_METADATA_MARKERS = {".onnx": b"\n\x07agri_mm\x12", ".xml": b"<agri_mm value="}
_MAX_SPLIT_MODEL_BYTES = 2**25  # A larger model has operators that are worth dividing among the cores.
_SAMPLES_IN_FLIGHT = 8  # Two batches of the default size.
_TENSORRT_PROVIDER = "TensorrtExecutionProvider"
_GPU_PROVIDERS = {
    "cuda": ["CUDAExecutionProvider"],
    "tensorrt": [_TENSORRT_PROVIDER, "CUDAExecutionProvider"],
    "mps": ["CoreMLExecutionProvider"],
}

Arrays = Mapping[str, np.ndarray]  # By tensor name, with the batch dimension first.
Backend = Callable[[Arrays], Arrays]  # Several threads may call it.


class NonFiniteOutputError(UserError):
    """A model returned NaN or infinity. The cause is the model, so other inputs need not be tried."""

    def __init__(self, model_name: object, output_name: str) -> None:
        super().__init__(
            f'The output "{output_name}" of {model_name} contains NaN or infinity: its weights are damaged, or its '
            "training diverged. Copy, export or train the model again."
        )


def validate_outputs(outputs: Arrays, model_name: object = "the model") -> Arrays:
    """Return `outputs`, or raise a `NonFiniteOutputError`. A NaN score would otherwise fail every threshold."""
    for name, array in outputs.items():
        if not np.isfinite(array).all():
            raise NonFiniteOutputError(model_name, name)
    return outputs


def is_export(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES.values() and not path.is_dir()


def list_export_files(path: Path) -> list[Path]:
    """Return the graph file `path`, followed by the weights file that OpenVINO keeps beside it."""
    return [path, path.with_suffix(".bin")] if path.suffix.lower() == SUFFIXES["openvino"] else [path]


def has_export_metadata(path: Path) -> bool:
    """Return whether `export` wrote this .onnx or .xml file, in any release. The graph is not loaded."""
    with suppress(OSError, UserError), map_model_file(path) as content:
        return content.rfind(_METADATA_MARKERS[path.suffix.lower()]) >= 0
    return False


def build_export_metadata(
    *, task_name: str, model: Mapping[str, Any], config: Mapping[str, Any], split_by_digest: Mapping[str, str]
) -> dict[str, Any]:
    """Return what an export stores under `METADATA_KEY`, with the keys of format version 1.

    Args:
        task_name: "detection" or "regression".
        model: The result of `DetectorMetadata.to_stored` or `RegressorMetadata.to_stored`.
        config: The config entries that `test` needs.
        split_by_digest: The split of each training and validation image, by the digest of its content.
    """
    return {
        "format_version": choose_format_version(model.get("statistics") or {}),
        "task": task_name,
        "model": model,
        "config": config,
        "seen": split_by_digest,
    }


class ExportedModel:
    """A loaded ONNX or OpenVINO export.

    Attributes:
        path: The `.onnx` or `.xml` file.
        run: The graph. It raises a `NonFiniteOutputError` in place of returning NaN or infinity.
        metadata: The stored result of `build_export_metadata`.

    Raises:
        UserError: If the file is missing, corrupt, not written by `export`, or of a newer format version.
    """

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path} does not exist. Pass the file that `export` wrote.")
        paths = list_export_files(path)
        if not paths[-1].is_file():
            raise UserError(f"{path} needs its weights, {paths[-1].name}, in the same directory. Copy both files.")
        damage_error = UserError(
            f"{' or '.join(map(str, paths))} is damaged, or was modified after the export: the checksum differs. "
            "Copy or export it again."
        )
        stored_checksum, checksum = read_checksums(paths)
        if stored_checksum not in (None, checksum):
            raise damage_error
        try:
            run_graph, metadata_json = _load_onnx(path) if len(paths) == 1 else _load_openvino(path, checksum)
            metadata = json.loads(metadata_json) if metadata_json else None
        except UserError:
            raise
        except Exception as error:  # The runtimes' errors have no common base class.
            raise UserError(f"{path} could not be loaded: {str(error).strip()}\nCopy or export it again.") from error
        if not metadata:
            raise UserError(f"{path} has no {METADATA_KEY} metadata. Pass a model that `agri-mm export` wrote.")
        check_format_version(metadata.get("format_version"), path, CALIBRATED_FORMAT_VERSION)
        if CHECKSUM_KEY in metadata and stored_checksum is None:
            raise damage_error
        self.path = path
        self.metadata: dict[str, Any] = metadata
        self.run: Backend = lambda inputs: validate_outputs(run_graph(inputs), path)


def create_onnx_session(path: Path, thread_count: int | None = None) -> Any:
    """Create an ONNX Runtime session, on the chosen device. By default that is CUDA, where it is available."""
    runtime = import_extra("onnxruntime", "export")
    runtime.disable_telemetry_events()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = thread_count or _get_thread_count()
    options.log_severity_level = 3
    # Between batches the cores are needed for decoding.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    providers = _choose_onnx_providers(runtime.get_available_providers())
    if len(providers) > 1 and hasattr(runtime, "preload_dlls"):  # New in ONNX Runtime 1.21.
        # Otherwise the CUDA libraries that pip installed are not found, and the session runs on the CPU.
        runtime.preload_dlls()
    session = runtime.InferenceSession(path, options, providers)
    device_type, _ = get_requested_device()
    if device_type in _GPU_PROVIDERS and _GPU_PROVIDERS[device_type][0] not in session.get_providers():
        raise UserError(
            f"--device is {device_type}, but ONNX Runtime cannot use its {_GPU_PROVIDERS[device_type][0]}. "
            "Install the build for that device (onnxruntime-gpu for CUDA and TensorRT), or pass --device cpu."
        )
    return session


def _choose_onnx_providers(available_names: Sequence[str]) -> list[tuple[str, dict[str, Any]]]:
    """Return the available execution providers of the chosen device with their options, and the CPU's last."""
    device_type, index = get_requested_device()
    providers: list[tuple[str, dict[str, Any]]] = []
    for name in _GPU_PROVIDERS.get("cuda" if device_type == "auto" else device_type, ()):
        options: dict[str, Any] = {} if index is None else {"device_id": index}
        if name == _TENSORRT_PROVIDER:  # Building an engine takes minutes.
            cache_path = str(get_cache_directory("tensorrt"))
            options |= dict(trt_fp16_enable=True, trt_engine_cache_enable=True, trt_engine_cache_path=cache_path)
        if name in available_names:
            providers.append((name, options))
    return [*providers, ("CPUExecutionProvider", {})]


def compile_openvino_model(model: Any, checksum: bytes | None = None) -> Backend:
    """Compile for a batch size of 1: on a CPU, static shapes are faster and batching is not.

    Compilation dominates start-up, so the result is cached under the `checksum` of the model's files, if given.
    """
    model.reshape({port.any_name: [1, *list(port.partial_shape)[1:]] for port in model.inputs})
    settings = {
        # Some processors would otherwise compute in 16 bits, which the export was not checked with.
        "INFERENCE_PRECISION_HINT": "f32",
        "INFERENCE_NUM_THREADS": _get_thread_count(),
        "ENABLE_CPU_PINNING": False,
    }
    if checksum:
        compiled_model = _compile_with_cache(model, settings, checksum)
    else:
        compiled_model = _get_openvino_core().compile_model(model, "CPU", settings)
    request = compiled_model.create_infer_request()
    output_names = [port.any_name for port in model.outputs]  # Compiling may give an output further names.

    lock = Lock()

    def run_graph(inputs: Arrays) -> Arrays:
        with lock:
            return _concatenate_outputs(output_names, list(map(request.infer, _split_samples(inputs))))

    return run_graph


def _split_samples(inputs: Arrays) -> list[Arrays]:
    """Return a batch of one for each sample."""
    samples = zip(*inputs.values(), strict=True)
    return [{name: array[None] for name, array in zip(inputs, sample, strict=True)} for sample in samples]


def _concatenate_outputs(names: Sequence[str], results: Sequence[Any]) -> Arrays:
    return {name: np.concatenate([result[index] for result in results]) for index, name in enumerate(names)}


def _compile_with_cache(model: Any, settings: dict[str, Any], checksum: bytes) -> Any:
    core = _get_openvino_core()
    device = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    identity = checksum, settings, device, import_extra("openvino", "export").get_version()
    key = hashlib.sha256(repr(identity).encode()).hexdigest()[:32]
    if content := read_compiled_model(key):
        with suppress(RuntimeError):
            return core.import_model(content, "CPU", settings)
    compiled_model = core.compile_model(model, "CPU", settings)
    with suppress(RuntimeError):
        write_compiled_model(key, compiled_model.export_model().getvalue())
    return compiled_model


def _get_thread_count() -> int:
    """Obey OMP_NUM_THREADS, as PyTorch does. With 0, a runtime uses every core."""
    return int(os.environ.get("OMP_NUM_THREADS", "").partition(",")[0] or 0)


@cache
def _get_openvino_core() -> Any:
    return import_extra("openvino", "export").Core()


def _load_onnx(path: Path) -> tuple[Backend, str | None]:
    session = create_onnx_session(path)
    output_names = [output.name for output in session.get_outputs()]

    thread_count = _get_thread_count() or os.cpu_count() or 1
    can_split = len(session.get_providers()) == 1 and path.stat().st_size < _MAX_SPLIT_MODEL_BYTES
    # The file may be replaced before the first batch, so the second session cannot be created on demand.
    sample_session = session
    if can_split and thread_count > 1:
        sample_session = create_onnx_session(path, max(thread_count // _SAMPLES_IN_FLIGHT, 1))
    run_sample = partial(sample_session.run, output_names)
    pool = ThreadPoolExecutor(thread_count)

    def run_graph(inputs: Arrays) -> Arrays:
        samples = _split_samples(inputs)
        if sample_session is session or len(samples) == 1:
            return dict(zip(output_names, session.run(output_names, dict(inputs)), strict=True))
        # On a CPU, running samples side by side is faster than dividing each small operator among the cores.
        return _concatenate_outputs(output_names, list(pool.map(run_sample, samples)))

    return run_graph, session.get_modelmeta().custom_metadata_map.get(METADATA_KEY)


def _load_openvino(path: Path, checksum: bytes) -> tuple[Backend, str | None]:
    if (device_type := get_requested_device()[0]) in _GPU_PROVIDERS:
        raise UserError(f"--device is {device_type}, but an OpenVINO export runs on the CPU. Use an ONNX export.")
    model = _get_openvino_core().read_model(path)
    backend = compile_openvino_model(model, checksum)
    if not model.has_rt_info(METADATA_KEY):
        return backend, None
    return backend, model.get_rt_info(METADATA_KEY).astype(str)
