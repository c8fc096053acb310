"""The contract of `Task.resolve_config`, for every task."""

import copy

import pytest

from agri_mm.annotations.splits import choose_split
from agri_mm.config.loading import load_config, resolve_source
from agri_mm.tasks import TASKS


@pytest.mark.parametrize(("task_name", "tile"), [*((name, None) for name in TASKS), ("detection", 48)])
def test_resolve_config_has_no_side_effects(task_name, tile, tiny_config, field, configs, plants, tmp_path, capfd):
    config, data = dict(detection=(tiny_config, field), regression=(configs / "dual.py", plants))[task_name]
    task = TASKS[task_name]
    cfg = load_config(config, dict(work_dir=str(tmp_path), tile=tile))
    dataset = task.read_dataset(cfg, resolve_source(cfg, data))
    split, _ = choose_split(dataset, seed=0)
    expected = copy.deepcopy(cfg.to_dict())
    capfd.readouterr()

    resolved = task.resolve_config(cfg, dataset, split)

    assert resolved.model.to_dict() != expected["model"]
    assert cfg.to_dict() == expected
    assert list(tmp_path.iterdir()) == []
    assert capfd.readouterr() == ("", "")
