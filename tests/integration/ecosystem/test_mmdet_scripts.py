"""MMDetection's own scripts on shipped configs."""

import runpy
import shutil
import sys
from pathlib import Path

import cv2
import mmdet
import numpy as np
import pytest
import tifffile
from mmengine import Config, DefaultScope

from agri_mm.errors import UserError
from agri_mm.registry import DATASETS

CONFIGS = Path(__file__).parents[3] / "configs/rt_bmtr"


@pytest.fixture
def run_script(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run_analysis_script(name, config, *arguments):
        script = Path(mmdet.__file__).parent / f".mim/tools/analysis_tools/{name}.py"
        if name == "browse_dataset":
            script = CONFIGS.parents[1] / "tools/browse_dataset.py"
        monkeypatch.setattr(sys, "argv", [str(script), str(CONFIGS / config), *map(str, arguments)])
        with DefaultScope.overwrite_default_scope("agri_mm"):
            runpy.run_path(str(script), run_name="__main__")

    return run_analysis_script


@pytest.fixture
def unsplit_data(tmp_path):
    """Five 16-bit images with five bands."""
    directory = tmp_path / "data"
    directory.mkdir()
    for index in range(5):
        pixels = np.random.default_rng(index).integers(0, 4000, (8, 8, 5), np.uint16).repeat(8, 0).repeat(8, 1)
        tifffile.imwrite(directory / f"{index}.tif", pixels, photometric="minisblack", planarconfig="contig")
        (directory / f"{index}.txt").write_text("0 0.5 0.5 0.4 0.4")
    return directory


@pytest.mark.parametrize(
    ("config", "options"), [("demo.py", ["train_dataloader.dataset.min_length=0"]), ("cropandweed.py", [])]
)
def test_browse_dataset_draws_each_training_image(run_script, unsplit_data, tmp_path, config, options):
    options = [*options, f"source.path={unsplit_data}", "source.bands=(3,2,1)"]
    run_script("browse_dataset", config, "--not-show", "--output-dir", "out", "--cfg-options", *options)
    drawings = [cv2.imread(path) for path in (tmp_path / "out").iterdir()]
    assert len(drawings) == 4
    assert all(drawing.std() > 10 for drawing in drawings)


@pytest.mark.filterwarnings("ignore")
def test_get_flops_reads_source_path(run_script, unsplit_data, capsys):
    options = f"source.path={unsplit_data}", "source.bands=(3,2,1)"
    run_script("get_flops", "demo.py", "--num-images", 1, "--cfg-options", *options)
    assert "from (64, 64) to (192, 192)" in capsys.readouterr().out


def test_working_directory_is_not_read_for_a_missing_path(run_script, field, tmp_path):
    shutil.copytree(field, tmp_path, dirs_exist_ok=True)
    with pytest.raises(UserError, match=r"names no dataset\. Add --cfg-options source\.path=PATH"):
        run_script("get_flops", "demo.py")


def test_dataset_path_overrides_the_top_level_source(field):
    cfg = Config(dict(source=dict(path="absent"), dataset=dict(type="DetectionDataset", source=dict(path=str(field)))))
    assert DATASETS.build(cfg.dataset).source.path == str(field)
