import re
from pathlib import Path

import pytest
import yaml
from mmdet.apis import DetInferencer
from mmengine import Config
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from agri_mm.apis.predict import predict
from agri_mm.apis.train import train
from tests.fixtures.commands import parse_box, read_rows

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def training_result(tiny_config, field, tmp_path_factory):
    options = {"visualizer.vis_backends": [dict(type="TensorboardVisBackend")]}
    return train(
        tiny_config, field, work_dir=tmp_path_factory.mktemp("training_result"), cfg_options=options, report=False
    )


def test_user_config_inherits_from_the_installed_package(tmp_path):
    (tmp_path / "user.py").write_text('_base_ = "agri_mm::rt_bmtr/nano.py"\ntrain_cfg = dict(max_epochs=7)')
    cfg = Config.fromfile(tmp_path / "user.py")
    assert (cfg.model.neck.out_channels, cfg.train_cfg.max_epochs) == (48, 7)


def test_model_index_lists_every_config():
    metafiles = yaml.safe_load((ROOT / "model-index.yml").read_text())["Import"]
    models = [model for name in metafiles for model in yaml.safe_load((ROOT / name).read_text())["Models"]]
    shipped = [path.relative_to(ROOT).as_posix() for path in (ROOT / "configs").glob("[!_]*/**/[!_]*.py")]
    assert sorted(model["Config"] for model in models) == sorted(shipped)
    assert len({model["Name"] for model in models}) == len(models)


def test_det_inferencer_matches_predict(training_result, field, tmp_path):
    image_path = next((field / "valid").glob("*.jpg"))
    work_directory = training_result.work_dir
    inferencer = DetInferencer(
        str(work_directory / "model_config.py"), str(work_directory / "model.pth"), device="cpu", show_progress=False
    )
    expected = inferencer(str(image_path), out_dir=str(tmp_path / "mmdet"))["predictions"][0]
    predict(work_directory, image_path, tmp_path / "out", score_thr=expected["scores"][0] - 1e-4)
    boxes = list(map(parse_box, read_rows(tmp_path / "out" / "predictions.csv")))
    assert pytest.approx(expected["bboxes"][0], abs=0.3) in boxes
    assert (tmp_path / "mmdet" / "vis" / image_path.name).is_file()


def test_det_inferencer_accepts_a_shipped_config(field):
    with pytest.warns(UserWarning):
        inferencer = DetInferencer(str(ROOT / "configs/rt_bmtr/demo.py"), device="cpu", show_progress=False)
    assert len(inferencer(str(next((field / "valid").glob("*.jpg"))))["predictions"][0]["scores"]) == 150


def test_tensorboard_receives_the_loss_and_the_metrics(training_result):
    events = EventAccumulator(str(next(training_result.work_dir.rglob("events.*")))).Reload()
    assert len(events.Scalars("loss")) == 2
    assert events.Scalars("AP50")[-1].value == pytest.approx(training_result.metrics["AP50"])


def test_docs_link_to_existing_files():
    pages = [
        *ROOT.glob("*.md"),
        *(page for directory in ("docs", "configs", "projects") for page in (ROOT / directory).rglob("*.md")),
    ]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
