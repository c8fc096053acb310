import os
import pickle

import numpy as np
import pytest
import torch
from mmengine.logging import HistoryBuffer
from mmengine.runner import checkpoint as mmengine_checkpoint

from agri_mm.checkpoint.schema import Checkpoint, write_checkpoint
from agri_mm.cli import main
from agri_mm.errors import UserError


class PickledCall:
    """Unpickles by calling `function(*args)`."""

    def __init__(self, function, *args):
        self.reduce_value = function, args

    def __reduce__(self):
        return self.reduce_value


def test_no_command_runs_a_pickled_object(tmp_path, tiny_config, field, capsys):
    marker = tmp_path / "executed"
    path = tmp_path / "model.pth"
    torch.save(dict(state_dict={}, meta=PickledCall(os.mkdir, str(marker))), path)
    train_arguments = ["train", tiny_config, "--data", field, "--work-dir", tmp_path / "work"]
    for command in (
        ["predict", path, field, "--out", tmp_path / "out"],
        ["test", tiny_config, path, "--data", field],
        [*train_arguments, "--from", path],
        [*train_arguments, "--resume", path],
        [*train_arguments, "--cfg-options", f"load_from={path}"],
        [
            *train_arguments,
            "--cfg-options",
            "model.backbone.init_cfg.type=Pretrained",
            f"model.backbone.init_cfg.checkpoint={path}",
        ],
    ):
        assert main([str(argument) for argument in command]) == 1
        assert "could run code" in capsys.readouterr().err
    assert not marker.exists()


def test_mmengine_history_loads_but_other_getattr_calls_are_rejected(tmp_path):
    torch.save(dict(history=HistoryBuffer([1.0, 3.0], [1, 1]), score=np.float32(2)), tmp_path / "stock.pth")
    loaded = mmengine_checkpoint._load_checkpoint(str(tmp_path / "stock.pth"))
    assert loaded["history"].statistics("mean") == loaded["score"] == 2
    torch.save(dict(attribute=PickledCall(getattr, HistoryBuffer, "__init__")), tmp_path / "getattr.pth")
    with pytest.raises(UserError, match="could run code"):
        mmengine_checkpoint._load_checkpoint(str(tmp_path / "getattr.pth"))


@pytest.mark.parametrize(
    "config",
    [
        "import os",
        dict(model=dict(type="os.makedirs", name="x")),
        dict(model=dict(type="mmdet.os.makedirs")),
        dict(model=dict(type="RTDETR", neck=[(dict(type="builtins.print"),)])),
        dict(model=dict(type="mmdet.RetinaNet", test_cfg=dict(nms=dict(type="print(1)")))),
        dict(model=dict(type="mmdet.CameraMotionCompensation", warp_mode="print(1)")),
        dict(model=dict(type="mmpretrain.HuggingFaceClassifier")),
        dict(model=dict(type="mmpretrain.VQAGenerationHead", answer_list_path="answers.pkl")),
        dict(model=dict(type="mmdet.KnowledgeDistillationSingleStageDetector", teacher_config="code.py")),
        dict(model=dict(type="RTDETR", _scope_="this")),
        dict(test_pipeline=[dict(type="mmpretrain.torchvision/ConvertImageDtype", dtype="x")]),
        dict(test_evaluator=dict(type="DumpResults", out_file_path="x.pkl")),
        dict(custom_imports=dict(imports=["this"])),
        dict(default_scope="this"),
    ],
    ids=str,
)
def test_stored_config_that_could_run_code_is_rejected(config, tmp_path):
    write_checkpoint(tmp_path / "model.pth", dict(config=config, state_dict={}))
    with pytest.raises(UserError, match="was not loaded"):
        Checkpoint.read(tmp_path)


def test_stored_config_loads_no_other_weights(tmp_path):
    backbone = dict(type="mmpretrain.TIMMBackbone", pretrained=True, checkpoint_path="x", init_cfg=dict(checkpoint="y"))
    write_checkpoint(tmp_path / "model.pth", dict(config=dict(model=backbone), state_dict={}))
    assert Checkpoint.read(tmp_path).config.model == dict(type="mmpretrain.TIMMBackbone", pretrained=False)


def test_newer_format_is_rejected(tmp_path):
    torch.save(dict(format_version=2), tmp_path / "model.pth")
    with pytest.raises(UserError, match=r"format version 2.*Upgrade"):
        Checkpoint.read(tmp_path)


@pytest.mark.parametrize(
    "corrupt_bytes", [lambda content: content[:200], lambda _: b"", lambda _: b"<html>", lambda _: pickle.dumps([1])]
)
def test_error_names_a_corrupt_file(corrupt_bytes, tmp_path):
    path = tmp_path / "model.pth"
    write_checkpoint(path, dict(config={}, state_dict=dict(weight=torch.ones(99))))
    path.write_bytes(corrupt_bytes(path.read_bytes()))
    with pytest.raises(UserError, match=r"model\.pth"):
        Checkpoint.read(path)


def test_failed_write_leaves_the_previous_checkpoint_intact(tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "last.pth"
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    write_checkpoint(path, dict(config={}, state_dict=dict(weight=torch.ones(3))))
    resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, limits[1]))
    try:
        with pytest.raises(UserError, match=r"could not be saved.*File too large"):
            write_checkpoint(path, dict(config={}, state_dict=dict(weight=torch.ones(10**6))))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Checkpoint.read(path).weights["weight"].tolist() == [1, 1, 1]
    assert list(tmp_path.iterdir()) == [path]
