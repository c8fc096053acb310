"""Damaged exports and compiled caches, and non-finite outputs of every backend."""

import json
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData

from agri_mm.deploy.formats import WRITERS
from agri_mm.deploy.graphs.detection import build_pipeline_network, build_torch_backend
from agri_mm.deploy.tracing import trace_to_onnx
from agri_mm.errors import UserError
from agri_mm.fileio.model_files import CHECKSUM_PLACEHOLDER, embed_checksum
from agri_mm.inference import backends
from agri_mm.inference.backends import ExportedModel, NonFiniteOutputError, list_export_files
from tests.checkpoint.test_damage import LFS_POINTER

pytest.importorskip("onnx")

INPUTS = dict(values=np.ones((1, 100), np.float32))


class Projection(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("weight", torch.rand(100, 100))

    def forward(self, values):
        return dict(scores=values @ self.weight)


@pytest.fixture
def module():
    return Projection()


@pytest.fixture
def export_directory(module, tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))
    trace_to_onnx(module, INPUTS, tmp_path / "traced.onnx")
    metadata = json.dumps(dict(format_version=1, checksum=CHECKSUM_PLACEHOLDER))
    for export_format, name in (("onnx", "m.onnx"), ("openvino", "m.xml")):
        WRITERS[export_format](tmp_path / "traced.onnx", tmp_path / name, metadata, None)
        embed_checksum(list_export_files(tmp_path / name))
    return tmp_path


FILES = pytest.mark.parametrize(
    ("name", "damaged_name"), [("m.onnx", "m.onnx"), ("m.xml", "m.xml"), ("m.xml", "m.bin")]
)


@FILES
def test_any_changed_byte_is_detected(module, export_directory, name, damaged_name):
    scores = ExportedModel(export_directory / name).run(INPUTS)["scores"]
    np.testing.assert_allclose(scores[0], module.weight.sum(dim=0), rtol=1e-5)
    path = export_directory / damaged_name
    content = path.read_bytes()
    marker_offset = max(content.rfind(b"agri_mm-crc32"), 0)
    for offset in [marker_offset, marker_offset + 15, *np.random.default_rng(0).integers(len(content), size=20)]:
        path.write_bytes(content[:offset] + bytes([content[offset] ^ 1]) + content[offset + 1 :])
        with pytest.raises(UserError, match=f"{damaged_name}.* is damaged"):
            ExportedModel(export_directory / name)


@FILES
def test_placeholder_file_is_named_as_such(export_directory, name, damaged_name):
    for content, message in ((b"", "is empty"), (LFS_POINTER, "is a Git LFS pointer")):
        (export_directory / damaged_name).write_bytes(content)
        with pytest.raises(UserError, match=f"{damaged_name} {message}"):
            ExportedModel(export_directory / name)


def test_compiled_cache_is_reused_and_recompiled_when_damaged(export_directory):
    expected = ExportedModel(export_directory / "m.xml").run(INPUTS)["scores"]
    (path,) = (export_directory / "cache/openvino").iterdir()
    inode = path.stat().st_ino
    np.testing.assert_array_equal(ExportedModel(export_directory / "m.xml").run(INPUTS)["scores"], expected)
    assert path.stat().st_ino == inode

    content = path.read_bytes()
    middle = len(content) // 2
    for damaged in (content[:middle] + bytes(4096) + content[middle + 4096 :], content[:middle], b""):
        path.write_bytes(damaged)
        np.testing.assert_array_equal(ExportedModel(export_directory / "m.xml").run(INPUTS)["scores"], expected)
        assert path.read_bytes() != damaged


@pytest.mark.parametrize("name", ["m.onnx", "m.xml", None])
def test_non_finite_output_is_an_error(module, export_directory, name):
    backend = ExportedModel(export_directory / name).run if name else build_torch_backend(module)
    for value in (np.nan, 3e38):
        with pytest.raises(NonFiniteOutputError, match='"scores"'):
            backend(dict(values=np.full((1, 100), value, np.float32)))


def test_nan_that_a_score_threshold_would_discard_is_an_error():
    class Detector(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bbox_head = torch.nn.Identity()
            self.scores = torch.tensor([0.9])

        def test_step(self, batch):
            (scores,) = self.bbox_head([self.scores])
            instances = InstanceData(bboxes=torch.ones(1, 4), scores=scores, labels=torch.tensor([0]))
            return [DetDataSample(pred_instances=instances[scores > 0.05])]

    detector = Detector()
    network = build_pipeline_network([detector], lambda sample: sample)
    images = [np.zeros((8, 8, 3), np.uint8)]
    assert len(network(images)[0]) == 1
    detector.scores[0] = torch.nan
    with pytest.raises(NonFiniteOutputError, match="bbox_head"):
        network(images)
    assert not detector.bbox_head._forward_hooks


@pytest.mark.parametrize(
    ("providers", "expected_calls"),
    [
        (["CPUExecutionProvider"], ["session"]),
        (["CUDAExecutionProvider", "CPUExecutionProvider"], ["preload", "session"]),
    ],
)
def test_cuda_libraries_are_preloaded_only_for_the_cuda_provider(providers, expected_calls, monkeypatch, tmp_path):
    monkeypatch.setenv("AGRI_MM_DEVICE", "auto")
    calls = []
    runtime = SimpleNamespace(
        disable_telemetry_events=lambda: None,
        SessionOptions=backends.import_extra("onnxruntime", "export").SessionOptions,
        get_available_providers=lambda: providers,
        preload_dlls=lambda: calls.append("preload"),
        InferenceSession=lambda *_: calls.append("session"),
    )
    monkeypatch.setattr(backends, "import_extra", lambda *_: runtime)
    backends.create_onnx_session(tmp_path / "m.onnx")
    assert calls == expected_calls
