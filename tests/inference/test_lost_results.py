"""`predict` keeps the user's files, the earlier results and the finished rows."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from agri_mm.errors import UserError
from agri_mm.fileio.output_paths import build_visualization_names, write_jpeg
from agri_mm.fileio.video import open_video_writer
from agri_mm.inference.exported_regressor import ExportedRegressor, RegressorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.pipeline.detection import run_detection
from agri_mm.inference.pipeline.regression import run_regression
from agri_mm.inference.regression import RegressionPredictor
from agri_mm.inference.writers.base import ResultWriter
from agri_mm.inference.writers.regression import KaggleSubmission
from agri_mm.utils.process_group import ProcessGroup

IMAGE_COUNT = 14


def save_image(squares, path, offset=8):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(squares.draw((64, 64), [(offset, 8, offset + 16, 24)])).save(path, "png")
    return path


@pytest.fixture
def images(squares, tmp_path):
    """A directory in which the one instance of `N.png` starts at x = N."""
    for index in range(IMAGE_COUNT):
        save_image(squares, tmp_path / f"images/{index:02}.png", index)
    return tmp_path / "images"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def read_results(directory):
    """Return the content of each file that is not hidden, by name."""
    paths = {path.relative_to(directory).as_posix(): path for path in directory.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if "/." not in f"/{name}"}


def run_failing_detector(squares, inputs, directory, fail, model_path=None, **options):
    """Run a detector whose network first calls `fail` with its batch."""
    predictor = squares.build_predictor(**options)
    network = predictor.network

    def run_network(batch):
        fail(batch)
        return network(batch)

    predictor.network = run_network
    predictor.model_path = model_path
    return run_detection(predictor, inputs, directory, ProcessGroup())


def interrupt_detector(squares, inputs, directory, image_count, **options):
    started_count = 0  # Two batches run at once, so the count of finished images would depend on timing.

    def interrupt(batch):
        nonlocal started_count
        started_count += len(batch)
        if started_count - len(batch) >= image_count:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_failing_detector(squares, inputs, directory, interrupt, **options)
    squares.image_count = 0


@pytest.mark.parametrize("name", ["counts.csv", "predictions.csv", "predictions.json"])
def test_users_file_is_replaced_only_with_overwrite(squares, images, out, name):
    out.mkdir()
    (out / name).write_text("image,crop,weed\n00.png,7,2\n")
    with pytest.raises(UserError, match=f"{name} was not written by `predict`.*--overwrite"):
        squares.run_detection([images], out, coco=True)
    assert read_results(out) == {name: b"image,crop,weed\n00.png,7,2\n"} and squares.image_count == 0
    assert squares.run_detection([images], out, coco=True, overwrite=True) == []
    assert "13.png" in (out / name).read_text()


def test_run_without_a_readable_input_leaves_the_earlier_results(squares, images, out, tmp_path):
    squares.run_detection([images], out, coco=True)
    expected = read_results(out)
    for name in ("empty.jpg", "empty.mp4"):
        (tmp_path / name).touch()
    assert len(squares.run_detection([tmp_path / "empty.jpg", tmp_path / "empty.mp4"], out)) == 2
    with pytest.raises(UserError, match="--weeds"):
        squares.run_detection([images], out, weeds=["weed"])
    assert read_results(out) == expected


@pytest.mark.parametrize("has_manifest", [True, False])
def test_rerun_removes_stale_results_and_nothing_else(squares, images, out, has_manifest):
    squares.run_detection([images], out, coco=True)
    if not has_manifest:
        (out / ".agri_mm_predict_outputs").unlink()
    save_image(squares, out / "pictures/mine.jpg")
    squares.run_detection([images / "03.png"], out)
    assert read_results(out).keys() == {"counts.csv", "predictions.csv", "pictures/03.png.jpg", "pictures/mine.jpg"}


def test_manual_counts_beside_released_predictions_are_kept(squares, images, out):
    squares.run_detection([images], out)
    (out / ".agri_mm_predict_outputs").unlink()
    (out / "counts.csv").write_text("image,crop,weed\n00.png,7,2\n")
    with pytest.raises(UserError, match=r"counts\.csv was not written"):
        squares.run_detection([images], out)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems reject undecodable file names.")
def test_awkward_file_names_get_rows_and_visualizations(squares, table, out, tmp_path):
    names = ["a.png", "a.png.jpg", "b" * 245 + ".png", "b" * 251 + ".png", os.fsdecode(b"caf\xe9.png")]
    for offset, name in enumerate(names):
        save_image(squares, tmp_path / "images" / name, offset)
    assert squares.run_detection([tmp_path / "images"], out, coco=True) == []
    rows = [(row["image"], float(row["x0"])) for row in table(out / "predictions.csv")]
    assert rows == list(zip([*names[:4], "caf%E9.png"], range(5), strict=True))
    assert len(list(out.glob("pictures/*.jpg"))) == 5


@pytest.mark.parametrize("error_type", [UserError, RuntimeError])
def test_prediction_error_fails_only_its_image(squares, images, table, out, error_type):
    bad_image = np.array(Image.open(images / "05.png"))

    def fail(batch):
        if any(np.array_equal(image, bad_image) for image in batch):
            raise error_type("No result.")

    (failure,) = run_failing_detector(squares, [images], out, fail)
    assert "05.png" in failure and "No result." in failure
    assert [float(row["x0"]) for row in table(out / "predictions.csv")] == [*range(5), *range(6, IMAGE_COUNT)]
    squares.image_count = 0
    assert squares.run_detection([images], out, resume=True, batch=1) == []
    assert squares.image_count == 1
    assert [float(row["x0"]) for row in table(out / "predictions.csv")] == list(range(IMAGE_COUNT))


def test_unwritable_visualization_keeps_its_rows(squares, table, out, tmp_path):
    paths = [save_image(squares, tmp_path / "images" / name) for name in ("a/0.png", "b/0.png")]
    (out / "pictures").mkdir(parents=True)
    (out / "pictures/a").write_text("A file in place of the directory.")
    (failure,) = squares.run_detection(paths, out)
    assert "a/0.png" in failure and len(table(out / "counts.csv")) == 2


@pytest.mark.parametrize(("batch_size", "image_count"), [(1, 5), (2, 12), (3, 9)])
def test_resumed_run_equals_an_unbroken_one(squares, images, table, out, tmp_path, batch_size, image_count):
    options = dict(batch=batch_size, coco=True)
    squares.run_detection([images], tmp_path / "unbroken", **options)
    interrupt_detector(squares, [images], out, image_count, **options)
    finished_count = len(table(out / "counts.partial.csv"))
    assert finished_count >= image_count - batch_size and not (out / "counts.csv").exists()
    assert table(out / "predictions.partial.csv") == table(tmp_path / "unbroken/predictions.csv")[:finished_count]
    assert squares.run_detection([images], out, resume=True, **options) == []
    assert squares.image_count == IMAGE_COUNT - finished_count + finished_count % batch_size
    assert read_results(out) == read_results(tmp_path / "unbroken")
    assert not (out / ".agri_mm_journal").exists()


def test_resume_accepts_a_journal_cut_at_any_byte(squares, images, out, tmp_path):
    squares.run_detection([images], tmp_path / "unbroken", pictures=False)
    interrupt_detector(squares, [images], out, 12, pictures=False)
    (journal_path,) = out.glob(".agri_mm_journal/*")
    for length in np.random.default_rng(0).integers(journal_path.stat().st_size, size=10):
        directory = shutil.copytree(out, tmp_path / f"cut_{length}")
        os.truncate(directory / journal_path.relative_to(out), length)
        squares.run_detection([images], directory, pictures=False, resume=True)
        assert read_results(directory) == read_results(tmp_path / "unbroken")


@pytest.mark.skipif(sys.platform == "win32", reason="Needs SIGKILL.")
def test_killed_run_is_resumed(squares, images, out, tmp_path):
    code = """
import os, pathlib, sys
from tests.fixtures.squares import Squares
from agri_mm.inference.writers.base import ResultWriter
class KillingWriter(ResultWriter):
    def write_prediction(self, frame, prediction):
        if frame.name == "07.png":
            os.kill(os.getpid(), 9)
Squares().run_detection([sys.argv[1]], pathlib.Path(sys.argv[2]), [KillingWriter()])
"""
    process = subprocess.run([sys.executable, "-c", code, images, out], cwd=Path(__file__).parents[2])
    assert process.returncode == -signal.SIGKILL
    squares.run_detection([images], out, resume=True)
    assert squares.image_count == IMAGE_COUNT - 8
    squares.run_detection([images], tmp_path / "unbroken")
    assert read_results(out) == read_results(tmp_path / "unbroken")
    assert not list(out.rglob("*.part")) and not list(out.glob(".agri_mm_staging*"))


def test_resume_refuses_other_settings_and_repeats_a_changed_image(squares, images, table, out, tmp_path):
    model_path = tmp_path / "model.onnx"
    model_path.write_text("first")
    interrupt_detector(squares, [images], out, 12, model_path=model_path)
    expected = read_results(out)
    with pytest.raises(UserError, match=r"--score-thr was None .* now 0\.2"):
        run_failing_detector(squares, [images], out, len, model_path, resume=True, score_thr=0.2)
    model_path.write_text("second")
    with pytest.raises(UserError, match="the model's checksum"):
        run_failing_detector(squares, [images], out, len, model_path, resume=True)
    assert read_results(out) == expected
    model_path.write_text("first")
    os.utime(save_image(squares, images / "01.png", 40), (1, 1))
    run_failing_detector(squares, [images], out, len, model_path, resume=True)
    assert [float(row["x0"]) for row in table(out / "predictions.csv")] == [0, 40, *range(2, IMAGE_COUNT)]


def test_interrupted_video_has_no_rows_and_is_repeated(squares, table, out, tmp_path):
    paths = [tmp_path / "a.mp4", tmp_path / "b.mp4"]
    for path in paths:
        with open_video_writer(path, 10) as write_frame:
            for offset in range(20):
                write_frame(squares.draw((64, 64), [(offset, 8, offset + 16, 24)]))
    squares.run_detection(paths, tmp_path / "unbroken")
    interrupt_detector(squares, paths, out, 36)
    assert [row["image"] for row in table(out / "counts.partial.csv")] == ["a.mp4"] * 20
    assert [path.name for path in out.glob("pictures/*.mp4")] == ["a.mp4"]
    squares.run_detection(paths, out, resume=True)
    assert squares.image_count == 20
    for name in ("counts.csv", "predictions.csv"):
        assert table(out / name) == table(tmp_path / "unbroken" / name)


def test_orthomosaic_with_a_wrong_crs_fails_alone(squares, table, out, tmp_path):
    rasterio = pytest.importorskip("rasterio")
    pixels = squares.draw((64, 64), [(8, 8, 24, 24)]).transpose(2, 0, 1)
    transform = rasterio.Affine(0.01, 0, 500_000, 0, -0.01, 5_300_000)
    paths = [tmp_path / "right.tif", tmp_path / "wrong.tif", save_image(squares, tmp_path / "a.png")]
    for path, crs in zip(paths, ["EPSG:32633", "EPSG:4326"], strict=False):
        with rasterio.open(path, "w", "GTiff", 64, 64, 3, crs, transform, "uint8") as dataset:
            dataset.write(pixels)

    class CrsWriter(ResultWriter):
        def write_prediction(self, frame, prediction):
            georeferences.append(frame.georeference)

    georeferences = []
    (failure,) = squares.run_detection(paths, out, [CrsWriter()], tile=64)
    assert "wrong.tif" in failure and georeferences[0].transform == transform
    assert [row["image"] for row in table(out / "counts.csv")] == ["right.tif", "a.png"]
    assert [name for name in read_results(out) if ".tif" in name and "right" not in name] == []
    assert (out / "maps/right.tif/plants.geojson").is_file()
    squares.run_detection(paths[2:], out, pictures=False)
    assert sorted(path.name for path in out.glob("[!.]*")) == ["counts.csv", "predictions.csv"]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems reject undecodable file names.")
def test_orthomosaic_with_an_undecodable_name_gets_its_map(squares, out, tmp_path):
    rasterio = pytest.importorskip("rasterio")
    transform = rasterio.Affine(0.01, 0, 500_000, 0, -0.01, 5_300_000)
    with rasterio.open(tmp_path / "m.tif", "w", "GTiff", 64, 64, 3, "EPSG:32633", transform, "uint8") as dataset:
        dataset.write(squares.draw((64, 64), [(8, 8, 24, 24)]).transpose(2, 0, 1))
    path = (tmp_path / "m.tif").rename(tmp_path / os.fsdecode(b"caf\xe9.tif"))
    assert squares.run_detection([path], out, tile=64) == []
    assert (out / "maps/caf%E9.tif/plants.geojson").read_text().count('"crop"') == 1


def test_class_named_like_a_column_gets_its_own(squares, table, out, tmp_path):
    with open_video_writer(tmp_path / "a.mp4", 10) as write_frame:
        write_frame(squares.draw((64, 64), [(8, 8, 24, 24)]))
    squares.run_detection([tmp_path / "a.mp4"], out, class_names=("image", "frame"), pictures=False)
    assert table(out / "counts.csv") == [
        {"image": "a.mp4", "image_count": "1", "frame_count": "0", "frame": "0", "seconds": "0.0"}
    ]


class NumberMember:
    """A regressor that predicts `factor` times the number in the file name, and raises `errors[number]`."""

    def __init__(self, factor, errors=None):
        self.factor = factor
        self.errors = errors or {}
        self.numbers = []
        self.path = Path("model.pth")
        self.loader_options = {}
        self.settings = dict(targets=["mass"], training_means=[0.0], units={})

    def preprocess(self, info):
        return int(Path(info["img_path"]).stem)

    def build_network(self):
        return self.predict_batch

    def predict_batch(self, numbers):
        for number in set(numbers) & self.errors.keys():
            raise self.errors[number]
        self.numbers += numbers
        return [({"score": np.array([self.factor * number], np.float32)}, []) for number in numbers]


def run_regressor(members, inputs, directory, outputs=(), **options):
    predictor = RegressionPredictor(members, PredictOptions(**options), outputs=outputs)
    return run_regression(predictor, inputs, directory, ProcessGroup())


def test_interrupted_ensemble_is_resumed(images, table, out):
    with pytest.raises(KeyboardInterrupt):
        run_regressor([NumberMember(1), NumberMember(3, {9: KeyboardInterrupt})], [images], out)
    assert [float(row["mass"]) for row in table(out / "predictions.partial.csv")] == list(range(0, 16, 2))
    members = [NumberMember(1), NumberMember(3)]
    assert run_regressor(members, [images], out, resume=True) == []
    assert [member.numbers for member in members] == [[], list(range(8, IMAGE_COUNT))]
    assert [float(row["mass"]) for row in table(out / "predictions.csv")] == list(range(0, 2 * IMAGE_COUNT, 2))
    assert read_results(out).keys() == {"predictions.csv"}


def test_regressor_error_fails_only_its_image(images, table, out):
    (failure,) = run_regressor([NumberMember(1), NumberMember(1, {5: RuntimeError("No result.")})], [images], out)
    assert "05.png: RuntimeError: No result." in failure
    assert [float(row["mass"]) for row in table(out / "predictions.csv")] == [*range(5), *range(6, IMAGE_COUNT)]


@pytest.mark.parametrize("has_manifest", [True, False])
def test_regressor_keeps_earlier_results_until_it_has_new_ones(images, out, has_manifest):
    run_regressor([NumberMember(1)], [images], out, [KaggleSubmission()])
    if not has_manifest:
        (out / ".agri_mm_predict_outputs").unlink()
    expected = read_results(out)
    assert len(run_regressor([NumberMember(1, {0: UserError("Unreadable.")})], [images / "00.png"], out)) == 1
    assert read_results(out) == expected and "submission.csv" in expected
    run_regressor([NumberMember(1)], [images], out)
    assert read_results(out).keys() == {"predictions.csv"}


def test_regressor_rerun_removes_stale_visualizations(images, out):
    def draw_images(predictions, directory):
        for name in build_visualization_names(predictions.paths):
            write_jpeg(directory / "pictures" / name, np.zeros((8, 8, 3), np.uint8))

    draw_images.draws = True
    for name in ("00.png", "01.png"):
        run_regressor([NumberMember(1)], [images / name], out, [draw_images])
        assert read_results(out).keys() == {"predictions.csv", f"pictures/{name}.jpg"}


def test_regressor_keeps_a_users_submission(images, out):
    out.mkdir()
    (out / "submission.csv").write_text("sample_id,target\n")
    member = NumberMember(1)
    with pytest.raises(UserError, match=r"submission\.csv was not written"):
        run_regressor([member], [images], out, [KaggleSubmission()])
    assert read_results(out) == {"submission.csv": b"sample_id,target\n"} and member.numbers == []


def test_images_of_one_run_share_a_white_level(squares, table, out, tmp_path):
    paths = [tmp_path / "bright.png", tmp_path / "dark.png"]
    for path, value in zip(paths, (4095, 819), strict=True):
        cv2.imwrite(str(path), np.full((64, 64, 3), value, np.uint16))

    values = []
    run_failing_detector(squares, paths, tmp_path / "detector", lambda batch: values.extend(map(np.mean, batch)))
    assert values == [255, 51]

    def compute_mean(inputs):
        return {"score": inputs["images"].mean(axis=(1, 2, 3))[:, None]}

    metadata = RegressorMetadata({}, NumberMember(1).settings)
    run_regressor([ExportedRegressor(Path("model.onnx"), compute_mean, metadata, PredictOptions())], paths, out)
    assert [float(row["mass"]) for row in table(out / "predictions.csv")] == [255, 51]
