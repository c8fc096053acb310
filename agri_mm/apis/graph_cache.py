"""Predicting from a checkpoint through a cached ONNX export, which starts without torch or MM."""

import hashlib
import os
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from agri_mm.errors import UserError
from agri_mm.fileio.files import get_cache_directory
from agri_mm.inference.backends import ExportedModel, is_export
from agri_mm.inference.compiled_cache import evict_oldest_entries
from agri_mm.inference.pipeline.journal import list_model_files
from agri_mm.tasks import get_task
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.utils.device import may_use_gpu

_MAX_REGRESSOR_BYTES = 2**27  # A larger one takes minutes to export.
_LIBRARIES = {"agri_mm", "mmcv", "mmdet", "mmengine", "mmpretrain", "timm", "torch"}
_PACKAGE_DIRECTORY = Path(__file__).parents[1]


def read_fastest_bundle(path: Path) -> ModelBundle:
    """Open a stored model for prediction. On a CPU, a model that can be exported runs as its cached export.

    The first call exports it, so that every call gives the same results. Whatever prevents that, such as a full disk
    or a graph that differs from PyTorch, leaves the checkpoint to run in PyTorch.
    """
    entry_path = _get_entry_path(path)
    if entry_path is None:
        return ModelBundle.read(path)
    with suppress(UserError):  # It is missing or damaged.
        return ModelBundle(path, export=ExportedModel(entry_path))
    bundle = ModelBundle.read(path)
    failure_path = entry_path.with_suffix(".failed")
    if failure_path.exists() or not _is_cacheable(bundle):
        return bundle
    with suppress(OSError):
        try:
            _write_entry(bundle, entry_path)
            return ModelBundle(path, export=ExportedModel(entry_path))
        except UserError:
            failure_path.touch()
    return bundle


def _get_entry_path(path: Path) -> Path | None:
    """Return the cached export's path, which depends on the weights and on this package's code."""
    is_disabled = os.environ.get("AGRI_MM_GRAPH_CACHE") == "0"
    if is_disabled or is_export(path) or may_use_gpu() or not all(map(find_spec, ("onnx", "onnxruntime"))):
        return None
    with suppress(OSError):
        digest = hashlib.sha256()
        for model_path in [*list_model_files(path), *path.glob("ensemble.json")]:
            with model_path.open("rb") as file:
                hashlib.file_digest(file, lambda: digest)
        for source_path in sorted(_PACKAGE_DIRECTORY.rglob("*.py")):
            digest.update(source_path.read_bytes())
        return get_cache_directory("graphs") / f"{digest.hexdigest()[:32]}.onnx"
    return None


def _is_cacheable(bundle: ModelBundle) -> bool:
    """A user's component may change while the checkpoint stays the same, so its graph is never cached."""
    member_paths = {member.path for member in bundle.members}
    if not member_paths <= set(list_model_files(bundle.path)) or not _has_equivalent_export(bundle):
        return False
    modules = bundle.members[0].build_model().modules()
    return all(type(module).__module__.partition(".")[0] in _LIBRARIES for module in modules)


def _has_equivalent_export(bundle: ModelBundle) -> bool:
    cfg = bundle.members[0].config
    if get_task(cfg).name == "detection":
        from agri_mm.tasks.detection.networks import is_query_detector

        return is_query_detector(cfg)

    from agri_mm.fileio.regression_images import get_depth_kind
    from agri_mm.inference.writers.regression import OUTPUTS

    # An ensemble's export has no out-of-fold predictions, and a depth model in an export resizes with other rounding.
    return (
        len(bundle.members) == 1
        and bundle.members[0].path.stat().st_size <= _MAX_REGRESSOR_BYTES
        and get_depth_kind(cfg.photo) != "pseudo"
        and len(cfg.test_pipeline) == 2  # It loads and packs.
        and all(output["type"] in OUTPUTS for output in cfg.regression.outputs)
    )


def _write_entry(bundle: ModelBundle, entry_path: Path) -> None:
    from agri_mm.apis.export import export

    evict_oldest_entries(entry_path.parent)
    export(bundle.path, entry_path, overwrite=True)
