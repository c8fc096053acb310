from functools import partial

import numpy as np
import pytest
import torch
from torch.nn import functional as F

from agri_mm.deploy.tracing import trace
from agri_mm.errors import UserError

runtime = pytest.importorskip("onnxruntime")


class Applied(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, maps):
        return {"result": self.function(maps)}


@pytest.mark.parametrize(
    "resize",
    [
        partial(F.interpolate, size=(4, 13), mode="bicubic", antialias=True),
        partial(F.interpolate, size=3, mode="bilinear", antialias=True, align_corners=True),
        torch.nn.AdaptiveAvgPool2d(4),
        torch.nn.AdaptiveAvgPool2d((None, 2)),
    ],
)
def test_resizing_that_onnx_lacks_gives_torchs_values_for_any_batch(resize, tmp_path):
    maps = np.random.default_rng(0).normal(size=(3, 2, 7, 9)).astype(np.float32)
    trace(Applied(resize), dict(maps=maps[:2]), tmp_path / "m.onnx")
    (found,) = runtime.InferenceSession(tmp_path / "m.onnx").run(None, dict(maps=maps))
    np.testing.assert_allclose(found, resize(torch.from_numpy(maps)), atol=1e-5)


def test_a_layer_without_an_onnx_form_is_named_in_one_line(tmp_path):
    with pytest.raises(UserError, match=r"^A layer of this model has no ONNX form.*aten::lgamma.*\.$"):
        trace(Applied(torch.lgamma), dict(maps=np.ones((2, 3), np.float32)), tmp_path / "m.onnx")


def export_without_dynamo_parameter(model, args, f, *, opset_version=None):
    raise AssertionError("The call passes dynamo, so it raises TypeError before this line.")


def export_rejecting_torchscript(*args, **kwargs):
    raise NotImplementedError("dynamo=False is no longer supported.\nUse dynamo=True.")


@pytest.mark.parametrize(
    "remove_exporter",
    [
        lambda monkeypatch: monkeypatch.delattr(torch.onnx, "register_custom_op_symbolic"),
        lambda monkeypatch: monkeypatch.setattr(torch.onnx, "export", export_without_dynamo_parameter),
        lambda monkeypatch: monkeypatch.setattr(torch.onnx, "export", export_rejecting_torchscript),
    ],
    ids=["no_registration", "no_parameter", "rejected_parameter"],
)
def test_a_missing_torchscript_exporter_is_reported_in_one_line(remove_exporter, monkeypatch, tmp_path):
    remove_exporter(monkeypatch)
    with pytest.raises(UserError, match=r'^Export needs the TorchScript ONNX exporter.*pip install "\.\[export\]"$'):
        trace(Applied(torch.relu), dict(maps=np.ones((2, 3), np.float32)), tmp_path / "m.onnx")
    assert not any(tmp_path.iterdir())
