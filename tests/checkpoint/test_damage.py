"""Damaged, empty and unfetched checkpoints."""

import zipfile

import numpy as np
import pytest
import torch

from agri_mm.checkpoint.ensemble import read_ensemble
from agri_mm.checkpoint.schema import Checkpoint, load_weights, write_checkpoint
from agri_mm.errors import UserError

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"a" * 64 + b"\nsize 12345\n"


def test_any_overwritten_block_is_detected(tmp_path):
    path = tmp_path / "model.pth"
    write_checkpoint(path, dict(config={}, state_dict={f"weight_{index}": torch.rand(5000) for index in range(4)}))
    content = path.read_bytes()
    rng = np.random.default_rng(0)
    for offset in [0, len(content) - 4096, *rng.integers(len(content) - 4096, size=30)]:
        for block in (bytes(4096), b"\xff" * 4096, rng.bytes(4096)):
            path.write_bytes(content[:offset] + block + content[offset + 4096 :])
            with pytest.raises(UserError, match=r"model\.pth is .*damaged"):
                Checkpoint.read(path)


def test_checkpoint_without_checksums_loads(tmp_path):
    weights = dict(weight=torch.arange(3.0))
    torch.serialization.set_crc32_options(False)
    try:
        torch.save(weights, tmp_path / "zip.pth")
    finally:
        torch.serialization.set_crc32_options(True)
    assert zipfile.ZipFile(tmp_path / "zip.pth").testzip() is not None
    assert Checkpoint.read(tmp_path / "zip.pth").weights["weight"].tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("content", "message"), [(b"", "is empty"), (LFS_POINTER, "is a Git LFS pointer"), (b"<html>", "not a checkpoint")]
)
def test_placeholder_file_is_named_as_such(content, message, tmp_path):
    (tmp_path / "model.pth").write_bytes(content)
    with pytest.raises(UserError, match=message) as error:
        Checkpoint.read(tmp_path)
    assert "code" not in str(error.value)


@pytest.mark.parametrize(
    "content", [{}, dict(format_version=1, config={}), dict(epoch=3, model={}), dict(state_dict=None)], ids=str
)
def test_checkpoint_without_weights_is_refused(content, tmp_path):
    torch.save(content, tmp_path / "model.pth")
    with pytest.raises(UserError, match="holds no state_dict"):
        Checkpoint.read(tmp_path)


def test_nan_weights_are_refused():
    model = torch.nn.Linear(1, 1)
    with pytest.raises(UserError, match=r"a\.pth is damaged.*bias contains NaN"):
        load_weights(model, dict(weight=torch.ones(1, 1), bias=torch.tensor([torch.nan])), "a.pth")


@pytest.mark.parametrize("content", ["", "[]", '{"format_version": 1}'])
def test_damaged_ensemble_file_is_named(content, tmp_path):
    (tmp_path / "ensemble.json").write_text(content)
    with pytest.raises(UserError, match=r"ensemble\.json is damaged"):
        read_ensemble(tmp_path)
