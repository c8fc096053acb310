"""The pasture configs at a small width, on generated images in CSIRO's layout."""

import shutil

import numpy as np
import pytest
import torch
import yaml
from PIL import Image

from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.loading import get_config_directory, load_config
from agri_mm.models.backbones.timm_backbone import TimmBackbone
from agri_mm.registry import MODELS
from tests.fixtures.commands import read_metrics, read_rows, run_command

CONFIG_DIRECTORY = get_config_directory() / "pasture"
CONFIGS = sorted(
    path.relative_to(CONFIG_DIRECTORY).with_suffix("").as_posix() for path in CONFIG_DIRECTORY.rglob("*.py")
)
TARGETS = "Dry_Clover_g", "Dry_Dead_g", "Dry_Green_g", "Dry_Total_g", "GDM_g"
WIDTH = 16


@pytest.fixture(scope="module")
def csiro(tmp_path_factory):
    root = tmp_path_factory.mktemp("csiro")
    rng = np.random.default_rng(0)
    rows = dict(
        train=["sample_id,image_path,Sampling_Date,State,Species,Pre_GSHH_NDVI,Height_Ave_cm,target_name,target"],
        test=["sample_id,image_path,target_name"],
    )
    for index in range(18):
        split_name = "train" if index < 16 else "test"
        clover, dead, green = rng.uniform(1, 60, 3)
        (root / split_name).mkdir(exist_ok=True)
        pixels = rng.integers(0, 120, (32, 64, 3)) + 2 * np.array([dead, green, clover])
        Image.fromarray(pixels.astype(np.uint8)).save(root / split_name / f"ID{index}.jpg")
        for name, mass in zip(TARGETS, (clover, dead, green, clover + dead + green, clover + green), strict=True):
            labels = (
                f"2015/{1 + index // 2}/4,Tas,Clover,0.62,{green / 5},{name},{mass}" if split_name == "train" else name
            )
            rows[split_name].append(f"ID{index}__{name},{split_name}/ID{index}.jpg,{labels}")
    for split_name, lines in rows.items():
        (root / f"{split_name}.csv").write_text("\n".join(lines))
    return root


def shrink_model(model):
    backbone = model.backbone
    head = model.head
    name = backbone.get("model_name", "")
    if name.startswith("vit"):
        backbone.update(pretrained=False, embed_dim=WIDTH, depth=4, num_heads=2, dynamic_img_size=True, img_size=112)
    elif name.startswith("convnext"):
        backbone.update(pretrained=False, dims=(8, 8, 8, WIDTH), depths=(1, 1, 1, 1))
    elif name:
        backbone.update(pretrained=False)
    elif backbone.type == "VMamba":
        backbone.update(dim=WIDTH // 2, depths=(1, 1), pretrained=None)
    if "in_channels" in head and not name.startswith("efficientnet"):
        head.in_channels = WIDTH * (1 + backbone.get("class_token", False))
    if model.get("fusion"):
        model.fusion.block.dim = WIDTH
    for member in head.get("members", ()):
        shrink_model(member)


def load_small_config(name, options=None):
    cfg = load_config(CONFIG_DIRECTORY / f"{name}.py", options)
    shrink_model(cfg.model)
    side = 42 if "patch14" in str(cfg.model) else 32
    cfg.photo.size = side, side
    cfg.train_cfg.max_epochs = min(cfg.train_cfg.max_epochs, 2 if options else 1)
    return cfg


def test_study_lists_the_17_rows_of_the_paper():
    tables = yaml.safe_load((CONFIG_DIRECTORY / "study.yml").read_text())["tables"]
    names = {str(name) for rows in tables.values() for name in np.ravel(rows)}
    assert names == {name for name in CONFIGS if "/" not in name} - {"laptop"}
    assert sorted(name[:2] for name in names) == [*(f"b{n}" for n in range(1, 10)), *(f"e{n}" for n in range(1, 9))]


def test_published_parameter_counts():
    with torch.device("meta"):
        b5, e3 = (
            MODELS.build(load_config(f"pasture/{n}").model) for n in ("b5_gated_dwconv", "e3_gated_dwconv_metadata")
        )
    counts = [sum(p.numel() for p in module.parameters()) for module in (b5, b5.head, e3.head.metadata)]
    assert counts == [308_870_147, 1_575_939, 1_120_832]


@pytest.mark.parametrize("name", CONFIGS)
def test_every_config_trains_predicts_and_exports(name, csiro, tmp_path):
    train(load_small_config(name), csiro / "train.csv", work_dir=tmp_path, report=False)
    # Twelve images of noise do not span the colours of the test images, which would be refused.
    run_command("predict", tmp_path / "model.pth", csiro / "test", "--out", tmp_path / "out", "--extrapolate")
    rows = read_rows(tmp_path / "out/predictions.csv")
    clover, dead, green, total, gdm = masses = np.array([[float(row[t]) for row in rows] for t in TARGETS])
    assert masses.shape == (5, 2)
    assert (masses >= 0).all()
    if name not in ("b1_median", "b2_efficientnet"):
        np.testing.assert_allclose([gdm, total], [green + clover, gdm + dead], rtol=1e-6)

    last = torch.load(tmp_path / "last.pth", weights_only=True)
    assert bool(last["optimizer"]["state"]) == (name not in ("b1_median", "b3_untrained"))

    pytest.importorskip("onnx")
    run_command("export", tmp_path, "--out", tmp_path / "m.onnx")
    exported = load_model(tmp_path / "m.onnx", extrapolate=True)(sorted((csiro / "test").iterdir()))
    np.testing.assert_allclose(exported.predicted[:, exported.targets.index("GDM_g")], gdm, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("train_blocks", [0, 1])
def test_reused_tokens_train_the_same_weights(train_blocks, csiro, tmp_path):
    weights = []
    for run, reuse in enumerate([False, True, True]):
        cfg = load_small_config("laptop", {"model.backbone.reuse": reuse, "model.backbone.train_blocks": train_blocks})
        train(cfg, csiro / "train.csv", work_dir=tmp_path / str(run), report=False)
        weights.append(Checkpoint.read(tmp_path / str(run) / "model.pth").weights)
    assert weights[0]["head.weight"].any()
    torch.testing.assert_close(weights[1:], [weights[0]] * 2)


def test_laptop_config_is_invariant_to_the_target_unit(csiro, tmp_path):
    shutil.copytree(csiro / "train", tmp_path / "photos")
    predictions = []
    for per_gram in 1, 0.001, 1000:
        table = tmp_path / f"{per_gram}.csv"
        work_directory = tmp_path / str(per_gram)
        table.write_text("photo,Shoot\n" + "".join(f"ID{n}.jpg,{5 * n * per_gram}\n" for n in range(16)))
        train(
            load_small_config("laptop", {"optim_wrapper.optimizer.lr": 0.1}),
            table,
            work_dir=work_directory,
            report=False,
        )
        predictions.append(load_model(work_directory)(sorted((csiro / "test").iterdir())).predicted / per_gram)
    assert np.ptp(predictions[0]) > 0.5
    np.testing.assert_allclose(predictions[1:], [predictions[0]] * 2, rtol=1e-3)


@pytest.fixture(scope="module")
def study_directory(csiro, tmp_path_factory):
    root = tmp_path_factory.mktemp("study")
    for name in "b1_median", "laptop", "e8_identity_metadata":
        load_small_config(name).dump(root / f"{name}.py")
    tables = dict(Backbone=["b1_median", "laptop"], Metadata=[["laptop", "e8_identity_metadata"]])
    plan = dict(scores=["weighted_r2", "with_metadata/weighted_r2"], tables=tables)
    (root / "study.yml").write_text(yaml.safe_dump(plan))
    run_command("study", root, "--data", csiro, "--folds", "2", "--work-dir", root / "out")
    return root / "out"


def test_study_tabulates_the_metrics_of_each_config(study_directory):
    page = (study_directory / "study.html").read_text()
    laptop, median, metadata = (
        read_metrics(study_directory / name) for name in ("laptop", "b1_median", "e8_identity_metadata")
    )
    difference = laptop["weighted_r2"] - median["weighted_r2"]
    for value in laptop["weighted_r2"], metadata["with_metadata/weighted_r2"], difference:
        assert f"<td>{value:.3f}" in page


def test_folds_keep_dates_together(study_directory):
    folds = {row["image"]: row["fold"] for row in read_rows(study_directory / "folds.csv")}
    assert all(folds[f"train/ID{n}.jpg"] == folds[f"train/ID{n + 1}.jpg"] for n in range(0, 16, 2))


def test_report_has_the_analyses_of_the_paper(study_directory):
    page = (study_directory / "laptop/report.html").read_text()
    for title in "Target distributions", "Colour indices", "Fold stability", "Feature maps", "Mass maps", "In kg/ha":
        assert f"<h2>{title}</h2>" in page


def test_ensemble_writes_a_kaggle_submission(study_directory, csiro, tmp_path):
    run_command("predict", study_directory / "laptop", csiro / "test.csv", "--out", tmp_path)
    submission = read_rows(tmp_path / "submission.csv")
    first_row, _ = read_rows(tmp_path / "predictions.csv")
    assert list(submission[0]) == ["sample_id", "target"]
    assert [row["sample_id"] for row in submission] == [row["sample_id"] for row in read_rows(csiro / "test.csv")]
    assert [row["target"] for row in submission[:5]] == [first_row[target] for target in TARGETS]
    # 21 g on 0.21 square metres is a tonne a hectare.
    for suffix in "", "_low", "_high":
        assert float(first_row[f"GDM_g_kg_ha{suffix}"]) == pytest.approx(float(first_row[f"GDM_g{suffix}"]) / 21 * 1000)
    assert sorted(path.name for path in (tmp_path / "pictures").glob("*.jpg")) == ["ID16.jpg", "ID17.jpg"]


def record_backbone_batch_sizes(monkeypatch):
    """Return a list that receives the size of each batch that the backbone computes."""
    batch_sizes = []
    compute_features = TimmBackbone._compute_features

    def record_batch_size(backbone, images, *args):
        batch_sizes.append(len(images))
        return compute_features(backbone, images, *args)

    monkeypatch.setattr(TimmBackbone, "_compute_features", record_batch_size)
    return batch_sizes


def test_ensemble_shares_its_backbone_on_more_images_than_the_cache_holds(study_directory, tmp_path, monkeypatch):
    images = list(np.random.default_rng(2).integers(0, 255, (13, 32, 64, 3), np.uint8))
    expected = np.mean(
        [load_model(study_directory / f"laptop/fold_{fold}")(images).predicted for fold in range(2)], axis=0
    )
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path))
    monkeypatch.setenv("AGRI_MM_CACHE_GB", str(10_000 / 1e9))  # about the tokens of five images
    monkeypatch.setattr("agri_mm.inference.regression._CHUNK_SIZE", 2)
    batch_sizes = record_backbone_batch_sizes(monkeypatch)
    predictions = load_model(study_directory / "laptop")(images)
    np.testing.assert_allclose(predictions.predicted, expected, rtol=1e-5)
    assert (sum(batch_sizes), len(predictions.model_paths)) == (2 * 13, 2)


def test_ensemble_shares_its_backbone_in_evaluation(study_directory, tmp_path, monkeypatch):
    for index, pixels in enumerate(np.random.default_rng(3).integers(0, 255, (4, 32, 64, 3), np.uint8)):
        Image.fromarray(pixels).save(tmp_path / f"{index}.png")
    rows = "".join(f"{n}.png,{n},{n},{n},{3 * n},{2 * n}\n" for n in range(4))
    (tmp_path / "new.csv").write_text(f"photo,{','.join(TARGETS)}\n{rows}")
    batch_sizes = record_backbone_batch_sizes(monkeypatch)
    run_command("test", study_directory / "laptop", data=tmp_path / "new.csv", work_dir=tmp_path / "out")
    assert sum(batch_sizes) == 2 * 4


def test_unusable_cache_directory_is_bypassed_and_names_its_setting(
    study_directory, csiro, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("AGRI_MM_CACHE", str(csiro / "train.csv"))
    run_command("predict", study_directory / "laptop", csiro / "test", "--out", tmp_path)
    assert "Set AGRI_MM_CACHE" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "backbone_count"), [("laptop", 1), ("e8_identity_metadata", 2)])
def test_exported_folds_share_only_a_frozen_backbone(name, backbone_count, study_directory, csiro, tmp_path):
    onnx = pytest.importorskip("onnx")
    run_command("export", study_directory / name, "--out", tmp_path / "m.onnx")
    stems = [node for node in onnx.load(tmp_path / "m.onnx").graph.node if node.op_type == "Conv"]
    assert len(stems) == backbone_count * (1 + len(load_small_config(name).model.get("test_flips", ())))
    expected, predictions = (
        load_model(path)(csiro / "test/ID16.jpg") for path in (study_directory / name, tmp_path / "m.onnx")
    )
    np.testing.assert_allclose(predictions.predicted, expected.predicted, rtol=1e-4)


def test_other_targets_get_no_per_hectare_columns(csiro, tmp_path):
    shutil.copytree(csiro / "train", tmp_path / "photos")
    (tmp_path / "plots.csv").write_text("photo,Shoot (g)\n" + "".join(f"ID{n}.jpg,{n}\n" for n in range(16)))
    train(load_small_config("laptop"), tmp_path / "plots.csv", work_dir=tmp_path / "run")
    run_command("predict", tmp_path / "run/model.pth", csiro / "test", "--out", tmp_path / "out")
    assert set(read_rows(tmp_path / "out/predictions.csv")[0]) - {"note"} == {"image", "Shoot (g)", "distance"}


def test_own_table_with_published_target_names_gets_kg_ha_only_from_area(csiro, tmp_path, capsys):
    pytest.importorskip("onnx")
    shutil.copytree(csiro / "train", tmp_path / "train")
    (tmp_path / "plots.csv").write_text((csiro / "train.csv").read_text().replace("2015/", "2026/"))
    train(load_small_config("laptop"), tmp_path / "plots.csv", work_dir=tmp_path / "run")
    assert "kg/ha" not in (tmp_path / "run/report.html").read_text()
    run_command("export", tmp_path / "run", "--out", tmp_path / "m.onnx")
    for name in "run", "m.onnx":
        run_command("predict", tmp_path / name, csiro / "test", out=tmp_path / f"{name}_default")
        assert "Pass --area" in capsys.readouterr().out
        assert set(read_rows(tmp_path / f"{name}_default/predictions.csv")[0]) - {"note"} == {
            "image",
            "distance",
            *TARGETS,
        }
        run_command("predict", tmp_path / name, csiro / "test", area=0.5, out=tmp_path / f"{name}_area")
        row = read_rows(tmp_path / f"{name}_area/predictions.csv")[0]
        assert float(row["GDM_g_kg_ha"]) == pytest.approx(20 * float(row["GDM_g"]))


@pytest.mark.parametrize("text", [None, "tables: [", "tables: {Fusion: []}", "- laptop"])
def test_invalid_study_file_is_named(text, tmp_path, capsys):
    if text:
        (tmp_path / "plan.yml").write_text(text)
    run_command("study", tmp_path / "plan.yml", status=1)
    assert f"plan.yml{' is not a study' if text else '. Name a study.yml'}" in capsys.readouterr().err
