"""Refusals, `calibrate` and `predict --by`, with traits/laptop on a small random transformer and generated swards."""

import json

import cv2
import numpy as np
import pytest
from PIL import Image
from scipy import stats

from agri_mm.apis.calibrate import calibrate
from agri_mm.apis.cross_validate import cross_validate
from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.config.loading import load_config
from agri_mm.errors import UserError
from agri_mm.fileio.files import write_csv
from agri_mm.inference.backends import ExportedModel
from tests.fixtures.commands import read_directory_contents, read_metrics, read_rows, run_command

HEADER = ["image", "Treatment", "plot", "height", "mass_g", "cover (%)"]


def load_small_config(**options):
    cfg = load_config("traits/laptop", {"photo.size": (42, 28), "regression.folds": 2, **options})
    cfg.model.backbone.update(pretrained=False, embed_dim=16, depth=2, num_heads=2, img_size=56)
    return cfg


def draw_sward(rng, cover, tint=0):
    colours = np.where(rng.random((28, 42, 1)) < cover, (60, 150, 50), (130, 100, 70))
    return (colours + rng.normal((0, 0, tint), 12, colours.shape)).clip(0, 255).astype(np.uint8)


def write_site(directory, seed, count, ratio=1.0, tint=0):
    """Write a table whose mass is `ratio` x (80 x cover + 2 x height), and return its rows."""
    rng = np.random.default_rng(seed)
    directory.mkdir()
    rows = []
    for index in range(count):
        cover, height = rng.uniform(0.1, 1), rng.uniform(2, 8)
        Image.fromarray(draw_sward(rng, cover, tint)).save(directory / f"{index}.png")
        rows.append([f"{index}.png", "AB"[index % 2], index, height, ratio * (80 * cover + 2 * height), 100 * cover])
    write_csv(directory / "all.csv", HEADER, rows)
    return rows


def read_column(path, name):
    return np.array([float(row[name] or "nan") for row in read_rows(path)])


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """A cross-validation in `model`, and a site with twice the mass whose first ten plots are in clipped.csv."""
    root = tmp_path_factory.mktemp("sites")
    write_site(root / "home", 0, 40)
    cfg = load_small_config(**{"regression.targets": ["mass_g", "cover (%)"]})
    cross_validate(cfg, root / "home/all.csv", work_dir=root / "model")
    rows = write_site(root / "site", 1, 30, ratio=2)
    clipped_rows = [[*row[:4], row[4] if index < 10 else None] for index, row in enumerate(rows)]
    write_csv(root / "site/clipped.csv", HEADER[:5], clipped_rows)
    run_command("calibrate", root / "model", data=root / "site/clipped.csv", out=root / "calibrated")
    return root


@pytest.mark.parametrize("model", ["model", "model/fold_0", "calibrated"])
def test_blank_blurred_and_foreign_images_get_a_reason_and_no_number(root, model):
    rng = np.random.default_rng(2)
    sward = draw_sward(rng, 0.5)
    images = [sward, 0 * sward, 0 * sward + 255, cv2.GaussianBlur(sward, (0, 0), 3), draw_sward(rng, 0.5, tint=150)]
    results = load_model(root / model)(images)
    assert results.is_refused.tolist() == [False, True, True, True, True]
    assert all(warning.startswith("refused: it is blank or blurred") for warning in results.warnings[1:4])
    assert results.warnings[4].startswith("refused: it is far from every training image")
    assert np.isfinite(load_model(root / model, extrapolate=True)(images).predicted).all()


def test_shifted_batch_is_told_to_calibrate_and_has_wider_intervals(root, tmp_path, capsys):
    widths = []
    for tint in 0, 25:
        write_site(tmp_path / str(tint), 3, 12, tint=tint)
        run_command("predict", root / "model", tmp_path / str(tint), "--extrapolate", out=tmp_path / "out")
        assert ("agri-mm calibrate" in capsys.readouterr().out) == bool(tint)
        table = tmp_path / "out/predictions.csv"
        widths.append(np.mean(read_column(table, "mass_g_high") - read_column(table, "mass_g")))
    assert widths[1] > 1.3 * widths[0]


def test_training_images_are_predicted_out_of_fold_or_marked(root, tmp_path):
    run_command("predict", root / "model", root / "home/all.csv", out=tmp_path)
    rows = read_rows(tmp_path / "predictions.csv")
    expected = read_column(root / "model/out_of_fold.csv", "mass_g")
    np.testing.assert_allclose(read_column(tmp_path / "predictions.csv", "mass_g"), expected, rtol=1e-4)
    assert all(row["note"].startswith("out-of-fold") for row in rows)
    assert list(rows[0])[:7] == [*HEADER[:4], "mass_g_true", "cover (%)_true", "mass_g"]
    assert [row["Treatment"] for row in rows] == list("AB" * 20)
    assert read_column(tmp_path / "predictions.csv", "cover (%)_high").max() == 100

    run_command("predict", root / "model/fold_0", root / "home/all.csv", out=tmp_path)
    is_marked = [row["note"].startswith("in-sample") for row in read_rows(tmp_path / "predictions.csv")]
    assert is_marked == [row["fold"] != "0" for row in read_rows(root / "model/folds.csv")]


def test_calibration_removes_the_bias_and_restores_coverage(root, tmp_path):
    for name in "model", "calibrated":
        run_command("test", root / name, data=root / "site/all.csv", work_dir=tmp_path / name)
    before, after = read_metrics(tmp_path / "model"), read_metrics(tmp_path / "calibrated")
    assert len(read_rows(tmp_path / "calibrated/predictions.csv")) == 20
    assert (before["mass_g/slope"], after["mass_g/slope"]) == pytest.approx((0.5, 1), abs=0.12)
    assert before["mass_g/bias"] < -40
    assert abs(after["mass_g/bias"]) < abs(before["mass_g/bias"]) / 4
    assert before["mass_g/coverage"] < 0.2
    assert after["mass_g/coverage"] >= 0.8
    assert "cover (%)/coverage" not in after


def test_export_of_a_calibrated_model_predicts_and_refuses_alike(root, tmp_path):
    pytest.importorskip("onnxruntime")
    run_command("export", root / "calibrated", out=tmp_path / "m.onnx")
    images = [root / "site/0.png", root / "site/20.png", draw_sward(np.random.default_rng(0), 0.5, tint=150)]
    expected, actual = (load_model(path)(images) for path in (root / "calibrated", tmp_path / "m.onnx"))
    np.testing.assert_allclose([actual.predicted, actual.high], [expected.predicted, expected.high], rtol=1e-3)
    assert actual.warnings == expected.warnings
    assert "calibrated on this image" in actual.warnings[0]
    assert actual.is_refused.tolist() == [False, False, True]
    assert ExportedModel(tmp_path / "m.onnx").metadata["format_version"] == 2


def test_only_a_calibrated_ensemble_has_the_format_version_that_earlier_releases_refuse(root):
    ensembles = [json.loads((root / name / "ensemble.json").read_text()) for name in ("model", "calibrated")]
    assert [ensemble["format_version"] for ensemble in ensembles] == [1, 2]


def test_calibrate_refuses_unusable_inputs_and_changes_nothing(root, tmp_path):
    rows = read_rows(root / "site/all.csv")
    write_csv(root / "site/few.csv", ["image", "mass_g"], [(row["image"], row["mass_g"]) for row in rows[:4]])
    contents = read_directory_contents(root / "model")
    for model, table, out, message in [
        ("model", "site/few.csv", tmp_path, "at least 5"),
        ("model/fold_0", "home/all.csv", tmp_path, "was trained on"),
        ("model", "site/all.csv", root / "model", "Choose a new directory"),
        ("calibrated", "site/all.csv", root / "calibrated", "Choose a new directory"),
    ]:
        with pytest.raises(UserError, match=message):
            calibrate(root / model, root / table, out, overwrite=True)
    assert not any(tmp_path.iterdir())
    assert read_directory_contents(root / "model") == contents


def test_group_means_are_corrected_by_the_clipped_plots_of_a_biased_model(root, tmp_path):
    run_command("predict", root / "model", root / "site/clipped.csv", by="treatment", area=0.5, out=tmp_path)
    masses = read_column(root / "site/all.csv", "mass_g")
    first, second, *unmeasured = read_rows(tmp_path / "means.csv")
    for row, values in (first, masses[::2]), (second, masses[1::2]):
        assert (row["samples"], row["measured"], row["method"]) == ("15", "5", "prediction-powered")
        assert float(row["mean"]) == pytest.approx(values.mean(), rel=0.1)
        assert float(row["high"]) - float(row["mean"]) == pytest.approx(2.1 * stats.sem(values), rel=0.3)
        assert float(row["kg_ha"]) == pytest.approx(20 * float(row["mean"]))
    assert {row["method"] for row in unmeasured} == {"model only"}
    difference = read_rows(tmp_path / "differences.csv")[0]
    assert (difference["group"], difference["reference"]) == ("B", "A")
    assert float(difference["difference"]) == pytest.approx(float(second["mean"]) - float(first["mean"]))


def test_images_of_one_plot_are_one_sample(root, tmp_path, capsys):
    table = root / "site/views.csv"
    write_csv(table, ["image", "Treatment", "plot"], [(f"{n}.png", "AB"[n // 6], n // 3 % 2) for n in range(12)])
    run_command("predict", root / "model", table, "--extrapolate", by="Treatment", out=tmp_path)
    assert {row["samples"] for row in read_rows(tmp_path / "means.csv")} == {"2"}
    run_command("predict", root / "model", table, "--extrapolate", "--sample", "Treatment", sample="plot", out=tmp_path)
    expected = read_column(tmp_path / "predictions.csv", "mass_g").reshape(4, 3).mean(axis=1)
    np.testing.assert_allclose(read_column(tmp_path / "samples.csv", "mass_g"), expected, rtol=1e-6)
    run_command("predict", root / "model", table, by="Block", out=tmp_path, status=1)
    assert "Choose from: image, Treatment, plot" in capsys.readouterr().err


def test_covariates_are_inputs_of_the_model_and_of_its_export(root, tmp_path, capsys):
    load_small_config(**{"regression.targets": ["mass_g"]}).dump(tmp_path / "small.py")
    run_command("train", tmp_path / "small.py", data=root / "home/all.csv", covariate="Height", work_dir=tmp_path)
    images = [root / "site/0.png"] * 3
    heights = dict(height=[3, 7, 70])
    results = load_model(tmp_path)(images, covariates=heights)
    assert results.predicted[1, 0] - results.predicted[0, 0] == pytest.approx(2 * 4, rel=0.4)
    assert "check the unit" in results.warnings[2]
    run_command("predict", tmp_path, root / "site/0.png", out=tmp_path / "out", status=1)
    assert "needs the covariates Height" in capsys.readouterr().err

    pytest.importorskip("onnxruntime")
    run_command("export", tmp_path, out=tmp_path / "m.onnx")
    exported = load_model(tmp_path / "m.onnx")(images, covariates=heights)
    np.testing.assert_allclose(exported.predicted, results.predicted, rtol=1e-3)
    assert ExportedModel(tmp_path / "m.onnx").metadata["format_version"] == 1


def test_model_that_does_not_beat_the_mean_says_so(root, tmp_path, capsys):
    masses = np.random.default_rng(1).permutation(read_column(root / "home/all.csv", "mass_g"))
    write_csv(root / "home/shuffled.csv", ["image", "mass_g"], [(f"{n}.png", mass) for n, mass in enumerate(masses)])
    assert (
        train(load_small_config(), root / "home/shuffled.csv", work_dir=tmp_path, report=False).metrics["mass_g/r2"] < 0
    )
    run_command("predict", tmp_path, root / "site/0.png", out=tmp_path / "out")
    assert "did not beat predicting the mean of mass_g" in capsys.readouterr().out
    assert "no better than the mean" in read_rows(tmp_path / "out/predictions.csv")[0]["note"]


def test_measurements_outside_the_range_of_a_target_are_not_clipped(root, tmp_path):
    covers = 3 * read_column(root / "site/all.csv", "cover (%)")
    table = root / "site/leaf_cover.csv"
    write_csv(table, ["image", "Treatment", "cover (%)"], [(f"{n}.png", "A", covers[n]) for n in range(10)])
    run_command("predict", root / "model", table, by="Treatment", out=tmp_path / "out")
    row = read_rows(tmp_path / "out/means.csv")[1]
    expected = covers[:10].mean(), *stats.ttest_1samp(covers[:10], 0).confidence_interval()
    assert [float(row[name]) for name in ("mean", "low", "high")] == pytest.approx(expected)

    result = calibrate(root / "model", table, tmp_path / "site")
    assert any("outside the model's range" in warning for warning in result.warnings)
    index = 10 + covers[10:].argmax()
    predicted = load_model(tmp_path / "site", extrapolate=True)(root / f"site/{index}.png").predicted
    assert predicted[0, 1] == pytest.approx(covers[index], rel=0.2)


def test_calibrate_names_its_own_option_for_samples(root, tmp_path):
    rows = [(f"{n}.png", n // 4, 50.25 + n // 2) for n in range(12)]
    write_csv(root / "site/pairs.csv", ["image", "plot", "mass_g"], rows)
    result = calibrate(root / "model", root / "site/pairs.csv", tmp_path)
    assert result.summary.rows[0][:2] == ["mass_g", 6]
    assert "--sample none" in result.warnings[0]
    assert not any("--group" in warning for warning in result.warnings)
