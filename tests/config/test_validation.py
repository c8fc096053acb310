from pathlib import Path

import mmdet
import pytest
from mmdet.models import LAD, RetinaNet
from mmengine.hooks import Hook
from mmpretrain.models import LinearClsHead

from agri_mm.config.loading import get_config_directory, load_config
from agri_mm.config.traversal import to_builtin_types
from agri_mm.config.validation import (
    is_runtime_key,
    remove_pretrained_sources,
    validate_run_config,
    validate_stored_config,
)
from agri_mm.errors import UserError
from agri_mm.registry import HOOKS, MODELS

PATH = Path("last.pth")
MMDET_CONFIG_DIRECTORY = Path(mmdet.__file__).parent / ".mim" / "configs"
CONFIG_PATHS = [
    *sorted(get_config_directory().glob("[!_]*/**/*.py")),
    MMDET_CONFIG_DIRECTORY / "faster_rcnn/faster-rcnn_r50_fpn_1x_coco.py",
    MMDET_CONFIG_DIRECTORY / "retinanet/retinanet_r50_fpn_1x_coco.py",
    MMDET_CONFIG_DIRECTORY / "yolox/yolox_s_8xb8-300e_coco.py",
    MMDET_CONFIG_DIRECTORY / "yolox/yolox_tiny_8xb8-300e_coco.py",
]


@pytest.mark.parametrize("path", CONFIG_PATHS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_shipped_and_stock_configs_are_accepted(path):
    config = to_builtin_types(load_config(path).to_dict())
    stored_keys = config.keys() & {"default_scope", "model", "test_pipeline", "regression", "photo"}
    stored_config = remove_pretrained_sources({key: config[key] for key in stored_keys})
    run_config = {key: value for key, value in config.items() if not is_runtime_key(key)}
    validate_stored_config(stored_config, PATH)
    validate_run_config(run_config, PATH)
    with pytest.raises(UserError, match=r"names the type 'os\.system'"):
        validate_run_config(run_config | dict(custom_hooks=[dict(type="os.system")]), PATH)


@pytest.mark.parametrize(
    "config",
    [
        "import os",
        dict(custom_hooks=[dict(type="CheckpointHook", out_dir="other")]),
        dict(custom_hooks=[dict(type="ProfilerHook", json_trace_path="trace.json")]),
        dict(custom_hooks=[dict(type="mmdet.DetVisualizationHook", test_out_dir="other")]),
        dict(custom_hooks=[dict(type="EMAHook", ema_type="builtins.dict")]),
        dict(optim_wrapper=dict(constructor="builtins.print")),
        dict(train_dataloader=dict(collate_fn=dict(type="builtins.print"))),
        dict(train_dataloader=dict(dataset=dict(type="mmdet.RefCocoDataset"))),
        dict(train_dataloader=dict(dataset=dict(type="mmdet.CocoDataset", proposal_file="proposals.pkl"))),
        dict(train_dataloader=dict(dataset=dict(type="mmpretrain.BaseDataset", ann_file="labels.yaml"))),
        dict(train_pipeline=[dict(type="RandomResize", resize_type="builtins.dict")]),
        dict(val_evaluator=dict(type="DumpResults", out_file_path="results.pkl")),
        dict(val_evaluator=dict(type="mmdet.CocoMetric", outfile_prefix="other")),
        dict(model=dict(type="mmdet.LAD")),
        dict(load_from="other.pth"),
        dict(log_processor={}),
    ],
    ids=str,
)
def test_run_config_that_could_run_code_or_write_files_is_rejected(config):
    with pytest.raises(UserError, match="was not loaded"):
        validate_run_config(config, PATH)


@pytest.mark.parametrize(("base", "is_allowed"), [(RetinaNet, True), (LinearClsHead, True), (LAD, False)])
def test_user_component_is_accepted_unless_its_base_is_risky(base, is_allowed, monkeypatch):
    monkeypatch.setitem(MODELS.module_dict, "UserModel", type("UserModel", (base,), {"__module__": __name__}))
    if is_allowed:
        validate_stored_config(dict(model=dict(type="UserModel", resize_type="bilinear")), PATH)
    else:
        with pytest.raises(UserError, match="names the type 'UserModel'"):
            validate_stored_config(dict(model=dict(type="UserModel")), PATH)


def test_user_hook_is_accepted_in_a_run_config_only(monkeypatch):
    monkeypatch.setitem(HOOKS.module_dict, "UserHook", type("UserHook", (Hook,), {"__module__": __name__}))
    config = dict(custom_hooks=[dict(type="UserHook")])
    validate_run_config(config, PATH)
    with pytest.raises(UserError, match="names the type 'UserHook'"):
        validate_stored_config(config, PATH)
