import base64
import io
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from agri_mm import load_model
from agri_mm.apis.predict import predict
from agri_mm.errors import UserError
from agri_mm.visualization.boxes import compute_class_colour

RELEASED = Path(__file__).parents[1] / "released" / "v1"
BOXES = [[30, 40, 40, 50], [48, 50, 58, 60]]


@pytest.fixture
def image(squares):
    return squares.draw((64, 64), BOXES, [0, 1])


def test_importing_the_package_loads_no_library():
    script = "import sys, agri_mm; print('load_model' in dir(agri_mm), 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "False"]


def test_results_have_class_names_and_a_table(squares, image):
    results = squares.build_predictor()([squares.draw((64, 64)), image])
    assert [result.counts for result in results] == [dict(crop=0, weed=0), dict(crop=1, weed=1)]
    assert results[1][results[1].labels == 1].class_names == ["weed"]
    score = pytest.approx(0.9)
    assert results.to_pandas().values.tolist() == [["1", "crop", score, *BOXES[0]], ["1", "weed", score, *BOXES[1]]]
    assert list(results[0].to_pandas()) == ["image", "class", "score", "x0", "y0", "x1", "y1"]
    with pytest.raises(UserError, match=r"2 images.*results\[0\].plot"):
        results.plot()


@pytest.mark.parametrize(
    ("source", "name"), [("rtsp://user:secret@127.0.0.1/live?key=secret", "rtsp://127.0.0.1"), ("a.mp4", "a.mp4")]
)
def test_video_passed_as_an_image_is_refused_without_its_password(squares, source, name):
    with pytest.raises(UserError, match=f"^{name} is not an image file.*predict_video") as error:
        squares.build_predictor()(source)
    assert "secret" not in str(error.value)


def test_plot_outlines_each_box_without_changing_the_input(squares, image, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.fromarray(image).save("a.png")
    original = image.copy()
    from_file, from_array = squares.build_predictor()(["a.png", image])
    monkeypatch.chdir(tmp_path.parent)
    assert tuple(from_file.plot()[55, 58]) == compute_class_colour(1)
    np.testing.assert_array_equal(from_array.plot(), from_file.plot())
    np.testing.assert_array_equal(image, original)


def test_arrays_of_an_iterator_are_not_kept(squares, image):
    results = squares.build_predictor()(iter([image]))
    with pytest.raises(UserError, match=r"plot\(image\)"):
        results.plot()
    assert results.plot(image).shape == image.shape and "crop 1" in results._repr_html_()


def test_notebook_display_embeds_the_image_and_escapes_names(squares, image):
    page = squares.build_predictor(class_names=("<b>", "weed"))([image, image])._repr_html_()
    assert "<b>" not in page and "&lt;b&gt; 1" in page
    images = [Image.open(io.BytesIO(base64.b64decode(data))) for data in re.findall('base64,(.*?)"', page)]
    assert [embedded.size for embedded in images] == [(64, 64)] * 2


def test_conversion_to_supervision(squares, image):
    pytest.importorskip("supervision")
    empty, detections = (result.to_supervision() for result in squares.build_predictor()([0 * image, image]))
    assert len(empty) == 0 and detections.xyxy.tolist() == BOXES
    assert detections[detections.class_id == 1]["class_name"].tolist() == ["weed"]


def test_thresholds_apply_to_one_call_and_one_class(squares, image):
    predictor = squares.build_predictor()
    assert predictor(image, score_thr={"crop": 0.95})[0].class_names == ["weed"]
    assert predictor(image, score_thr=0.95)[0].class_names == []
    assert predictor(image)[0].class_names == ["crop", "weed"]
    assert squares.build_predictor(score_thr=0.95)(image, score_thr={"weed": 0.1})[0].class_names == ["weed"]


@pytest.mark.parametrize(
    ("score_thr", "message"), [({"wed": 0.5}, "'wed'.*crop, weed"), ({"weed": 50}, "50 for 'weed'"), ("0.5", "0 to 1")]
)
def test_invalid_threshold_is_refused(squares, image, score_thr, message):
    with pytest.raises(UserError, match=message):
        squares.build_predictor()(image, score_thr=score_thr)


def test_load_model_takes_thresholds_by_class():
    pytest.importorskip("onnxruntime")
    path = RELEASED / "exports/dense.onnx"
    first, *others = load_model(path).classes
    model = load_model(path, score_thr={first: 0, **dict.fromkeys(others, 1)})
    image_path = next((RELEASED / "detection_data/valid").glob("*.[jp][pn]g"))
    expected_count = load_model(path, score_thr=0)(image_path)[0].counts[first]
    assert expected_count and model(image_path)[0].class_names == [first] * expected_count


def test_regressor_table_equals_that_of_predict(tmp_path):
    pytest.importorskip("onnxruntime")
    import pandas as pd

    model_path = RELEASED / "exports/regressor.onnx"
    image_paths = sorted((RELEASED / "regression_data/images").iterdir())[:2]
    predict(model_path, image_paths, tmp_path)
    results = load_model(model_path)(image_paths)
    expected = pd.read_csv(tmp_path / "predictions.csv").select_dtypes("number").dropna(axis=1)
    pd.testing.assert_frame_equal(results.to_pandas()[expected.columns], expected)
    assert results.plot(1).dtype == np.uint8 and results.targets[0] in results._repr_html_()
    with pytest.raises(UserError, match="for detectors"):
        load_model(model_path, score_thr={"weed": 0.5})
