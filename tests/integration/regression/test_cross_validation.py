import json
import shutil

import numpy as np
import pytest
from PIL import Image
from scipy import stats
from sklearn.metrics import r2_score

from agri_mm.apis.cross_validate import cross_validate
from agri_mm.datasets.generated_plants import generate_plants
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.evaluation.functional.conformal import calibrate_intervals
from tests.fixtures.commands import read_metrics, read_rows, run_command

COLUMNS = "fold", "mass_g", "mass_g_true", "mass_g_low", "mass_g_high", "distance"
INNER_SELECTION = ["regression.select_on=inner"]


@pytest.fixture(scope="module")
def work_directory(configs, plants, tmp_path_factory):
    """A finished cross-validation that chose its epochs on inner splits."""
    work_directory = tmp_path_factory.mktemp("folds")
    run_command("cross-validate", configs / "dual.py", data=plants, work_dir=work_directory, options=INNER_SELECTION)
    return work_directory


def read_columns(path, *names):
    return np.array([[float(row[name]) for row in read_rows(path)] for name in names])


def test_results_follow_from_the_out_of_fold_predictions(work_directory, plants):
    table = work_directory / "out_of_fold.csv"
    assert list(read_rows(table)[0]) == ["image", *COLUMNS]
    fold, predicted, ground_truth, low, high, distance = read_columns(table, *COLUMNS)
    assert ground_truth.tolist() == read_columns(plants, "mass_g")[0].tolist()
    by_fold = [r2_score(ground_truth[fold == k], predicted[fold == k]) for k in range(3)]
    metrics = read_metrics(work_directory)
    assert metrics["mass_g/r2"] == pytest.approx(r2_score(ground_truth, predicted))
    assert metrics["fold_mean/mass_g/r2"] == pytest.approx(np.mean(by_fold))
    assert metrics["fold_mean_low/mass_g/r2"] == pytest.approx(stats.ttest_1samp(by_fold, 0).confidence_interval().low)
    assert metrics["mass_g/coverage"] == pytest.approx(np.mean((low <= ground_truth) & (ground_truth <= high)))
    assert metrics["baseline/mass_g/r2"] <= 0
    widening = np.maximum(distance, 1)
    calibration = calibrate_intervals(ground_truth[fold != 0], predicted[fold != 0], widening[fold != 0])
    expected = calibration.compute_interval(predicted[fold == 0], widening[fold == 0])
    np.testing.assert_allclose([low[fold == 0], high[fold == 0]], expected, rtol=1e-6)
    page = (work_directory / "report.html").read_text()
    assert all(
        title in page for title in ("Learning curves", "against measured", "residuals", "Fold scores", "Worst images")
    )


def test_held_out_labels_do_not_affect_their_predictions(configs, work_directory, edited, tmp_path):
    held_out = [row["fold"] == "0" for row in read_rows(work_directory / "folds.csv")]
    table = edited(lambda index, row: {"mass_g": ("", -5e4, 1e6)[index % 3]} if held_out[index] else {})
    run_command(
        "cross-validate",
        configs / "dual.py",
        data=table,
        fold_file=work_directory / "folds.csv",
        work_dir=tmp_path,
        options=INNER_SELECTION,
    )
    before, after = (read_columns(path / "out_of_fold.csv", "mass_g")[0] for path in (work_directory, tmp_path))
    assert (before == after).tolist() == held_out


def test_held_out_image_does_not_affect_its_fold_model(configs, work_directory, edited, tmp_path):
    table = edited()
    first_row = read_rows(work_directory / "folds.csv")[0]
    Image.fromarray(np.full((64, 128), 60000, np.uint16)).save(table.parent / "depth/plant_000.png")
    Image.new("RGB", (128, 64), "white").save(table.parent / first_row["image"])
    flags = dict(
        data=table,
        fold_file=work_directory / "folds.csv",
        fold=first_row["fold"],
        work_dir=tmp_path,
        options=INNER_SELECTION,
    )
    run_command("cross-validate", configs / "dual.py", **flags)
    for name, path in (("before", work_directory), ("after", tmp_path)):
        run_command("predict", path / f"fold_{first_row['fold']}", table, out=tmp_path / name)
    assert read_rows(tmp_path / "before/predictions.csv") == read_rows(tmp_path / "after/predictions.csv")


def test_folds_from_another_machine_are_reused_and_an_interrupted_fold_resumes(
    configs, plants, edited, work_directory, tmp_path, monkeypatch
):
    def run_folds(data, work_dir, **flags):
        run_command(
            "cross-validate",
            configs / "dual.py",
            data=data,
            work_dir=tmp_path / work_dir,
            options=INNER_SELECTION,
            **flags,
        )

    run_folds(edited(), "remote", fold=2)
    assert not (tmp_path / "remote/out_of_fold.csv").exists()
    steps = []
    train_step = TimeBudgetTrainLoop._train_step

    def interrupt_in_second_fold(loop, batch):
        steps.append(loop.runner.work_dir[-1])
        loop._is_interrupted = steps.count("1") == 2
        return train_step(loop, batch)

    monkeypatch.setattr(TimeBudgetTrainLoop, "_train_step", interrupt_in_second_fold)
    run_folds(plants, "local", status=130)
    shutil.copytree(tmp_path / "remote/fold_2", tmp_path / "local/fold_2")
    run_folds(plants, "local")
    assert steps.count("0") == steps.count("1")
    assert "2" not in steps
    assert (tmp_path / "local/out_of_fold.csv").read_text() == (work_directory / "out_of_fold.csv").read_text()


def test_weights_of_other_folds_data_or_settings_are_refused(configs, plants, edited, work_directory, tmp_path, capsys):
    copy = shutil.copytree(work_directory, tmp_path / "copy")
    flags = dict(data=plants, work_dir=copy, options=INNER_SELECTION)
    for change, cause in (
        (dict(folds=2), "other folds"),
        (dict(data=edited(lambda index, row: {"mass_g": index})), "other images or labels"),
        (dict(options=[*INNER_SELECTION, "train_cfg.max_epochs=1"]), "another config"),
    ):
        run_command("cross-validate", configs / "dual.py", **flags | change, status=1)
        assert f"was trained with {cause}" in capsys.readouterr().err
    assert (copy / "folds.csv").read_text() == (work_directory / "folds.csv").read_text()
    run_command("cross-validate", configs / "dual.py", "--overwrite", **flags, folds=2)
    assert json.loads((copy / "ensemble.json").read_text())["members"] == ["fold_0/model.pth", "fold_1/model.pth"]


def test_folds_predict_as_an_ensemble_with_intervals(work_directory, plants, tmp_path, capsys):
    new_plants = generate_plants(tmp_path / "new", count=6, seed=1)
    for name in ("", "fold_0", "fold_1", "fold_2"):
        run_command("predict", work_directory / name, new_plants, "--extrapolate", out=tmp_path / name)
    mean, *bounds, distance = read_columns(tmp_path / "predictions.csv", "mass_g", *COLUMNS[-3:])
    members = [read_columns(tmp_path / f"fold_{k}/predictions.csv", "mass_g")[0] for k in range(3)]
    np.testing.assert_allclose(mean, np.mean(members, axis=0), rtol=1e-6)
    *pairs, distances = read_columns(work_directory / "out_of_fold.csv", "mass_g_true", "mass_g", "distance")
    expected = calibrate_intervals(*pairs, np.maximum(distances, 1)).compute_interval(mean, np.maximum(distance, 1))
    np.testing.assert_allclose(bounds, expected, rtol=1e-5, atol=1e-3)
    run_command("test", work_directory, data=plants, work_dir=tmp_path, status=1)
    assert "are in the model's training split" in capsys.readouterr().err


def test_groups_are_not_divided_and_selection_on_the_held_out_fold_is_reported(configs, edited, tmp_path, capsys):
    table = edited(lambda index, row: {"site": f"site {index % 4}"})
    flags = dict(data=table, group="site", work_dir=tmp_path, options=["regression.select_on=held_out"])
    run_command("cross-validate", configs / "rgb.py", **flags, folds=5, status=1)
    assert "4 groups" in capsys.readouterr().err
    run_command("cross-validate", configs / "rgb.py", **flags, folds=2)
    assert len({(index % 4, row["fold"]) for index, row in enumerate(read_rows(tmp_path / "out_of_fold.csv"))}) == 4
    assert "biased upward" in capsys.readouterr().out
    assert "biased upward" in (tmp_path / "report.html").read_text()


def test_depth_improves_on_rgb_and_shuffled_labels_score_near_zero(configs, tmp_path):
    table = generate_plants(tmp_path / "data", count=96)
    options = {"train_cfg.max_epochs": 12}
    results = cross_validate([configs / "rgb.py", configs / "dual.py"], table, work_dir=tmp_path, cfg_options=options)
    rgb, dual = (results.scores[name] for name in ("rgb", "dual"))
    assert rgb.pooled["mass_g/r2"] < 0.6
    assert dual.pooled["mass_g/r2"] > 0.8
    (row,) = (row for row in read_rows(tmp_path / "comparison.csv") if row["score"] == "mass_g/r2")
    assert float(row["low"]) > 0.2
    folds = dual.get_fold_values("mass_g/r2"), rgb.get_fold_values("mass_g/r2")
    assert float(row["p"]) == pytest.approx(
        {"t": stats.ttest_rel, "Wilcoxon": stats.wilcoxon}[row["test"]](*folds).pvalue
    )
    assert "not independent" in (tmp_path / "report.html").read_text()

    rows = read_rows(table)
    masses = np.random.default_rng(0).permutation([row["mass_g"] for row in rows])
    lines = [f"{row['image']},{mass}" for row, mass in zip(rows, masses, strict=True)]
    table.write_text("\n".join(["image,mass_g", *lines]))
    shuffled = cross_validate(configs / "dual.py", table, work_dir=tmp_path / "shuffled", cfg_options=options)
    assert shuffled.scores["dual"].pooled["mass_g/r2"] < 0.05


def test_fold_file_in_the_work_directory_is_not_modified(configs, plants, tmp_path):
    text = "picture,fold,plot\n" + "".join(
        f"{row['image']},{index % 2},p{index}\n" for index, row in enumerate(read_rows(plants))
    )
    (tmp_path / "folds.csv").write_text(text)
    flags = dict(data=plants, work_dir=tmp_path, fold_file=tmp_path / "folds.csv", fold=0)
    run_command("cross-validate", configs / "rgb.py", **flags, fold_minutes=0.01)
    assert (tmp_path / "folds.csv").read_text() == text
    # A fold with a time budget is not reused without one.
    run_command("cross-validate", configs / "rgb.py", **flags, status=1)
