"""Masks that score too low to be counted add to the cover, and to nothing else."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.frames import Frame
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.pipeline.detection_records import decode_result, encode_result
from agri_mm.inference.query_network import QueryNetwork
from tests.fixtures.commands import read_rows
from tests.fixtures.drone_images import write_drone_image
from tests.fixtures.fields import build_box, build_transform, read_json, read_layer, write_polygons
from tests.fixtures.ground import FRAME_SIZE, write_lossless_video
from tests.fixtures.orthomosaics import write_geotiff
from tests.fixtures.outlines import build_mask_predictor, build_rectangles, run_mask_detection
from tests.fixtures.squares import Squares

SIZE = 100, 50
# The confidence is 0.5. The first two rectangles are the cover of the weed: 500 of 5,000 pixels.
PREDICTIONS = replace(
    build_rectangles([[10, 10, 30, 30], [60, 10, 70, 20], [80, 10, 90, 20], [60, 30, 70, 40]], [1, 1, 1, 0]),
    scores=np.array([0.9, 0.3, 0.1, 0.3]),
)
METADATA = dict(tile=100, cover_confidences={"weed": 0.2}, cover_biases={"crop": -0.04, "weed": -0.25})
SETTINGS = dict(segment=lambda _: PREDICTIONS, metadata=METADATA)
WARNING = "In validation, cover was 25% too low for weed."


def read_covers(path):
    return [(float(row["crop_cover"]), float(row["weed_cover"])) for row in read_rows(path)]


@pytest.mark.parametrize(("score_thr", "expected_area"), [(None, 500), (0.5, 400)])
def test_image_and_tracked_video(tmp_path, capsys, score_thr, expected_area):
    image = np.random.default_rng(0).integers(256, size=(*FRAME_SIZE[::-1], 3), dtype=np.uint8)
    Image.fromarray(image).save(tmp_path / "a.png")
    write_lossless_video(tmp_path / "v.mkv", [image] * 2)
    inputs = tmp_path / "a.png", tmp_path / "v.mkv"
    run_mask_detection(inputs, tmp_path / "out", track=True, pictures=False, score_thr=score_thr, tile=0, **SETTINGS)
    expected_covers = [(0, expected_area / np.prod(FRAME_SIZE))] * 3
    np.testing.assert_allclose(read_covers(tmp_path / "out/cover.csv"), expected_covers, atol=1e-6)
    assert [row["score"] for row in read_rows(tmp_path / "out/predictions.csv")] == ["0.9"] * 3
    assert capsys.readouterr().out.count(WARNING) == (score_thr is None)


def test_orthomosaic_and_its_spray_map(tmp_path):
    path = write_geotiff(tmp_path / "m.tif", Squares.draw(SIZE), transform=build_transform(0.01))
    plots = write_polygons(tmp_path / "p.gpkg", [build_box(0, 0, 0.5, 0.5), build_box(0.5, 0, 1, 0.5)])
    run_mask_detection([path], tmp_path / "out", scale=1, weeds=["weed"], cell=0.5, plots=plots, **SETTINGS)
    np.testing.assert_allclose(read_covers(tmp_path / "out/cover.csv"), [(0, 0.1)], atol=1e-4)
    np.testing.assert_allclose(read_covers(tmp_path / "out/plots.csv"), [(0, 0.16), (0, 0.04)], atol=1e-4)
    assert [row["weed"] for row in read_rows(tmp_path / "out/plots.csv")] == ["1", "0"]
    assert read_layer(tmp_path / "out/maps/m.tif/spray.geojson")[1]["status"].tolist() == ["treat", "clean"]
    assert WARNING in (tmp_path / "out/maps/m.tif/map.html").read_text()


def test_flight(tmp_path):
    write_drone_image(tmp_path / "0.jpg", Squares.draw((300, 200)), east=0, north=0, yaw=0)  # 2 cm per pixel.
    run_mask_detection([tmp_path / "0.jpg"], tmp_path / "out", tile=0, **SETTINGS)
    cover = read_json(tmp_path / "out/maps/flight/cover.json")["cover_m2"]
    assert cover == pytest.approx({"crop": 0, "weed": 0.2}, rel=0.01)
    (row,) = read_rows(tmp_path / "out/cover.csv")
    assert float(row["weed_cover_m2"]) == pytest.approx(0.2, rel=0.01)
    assert len(read_rows(tmp_path / "out/predictions.csv")) == 1


def test_python_result_and_journal_record():
    predictor = build_mask_predictor(**SETTINGS)
    image = Squares.draw(SIZE)
    (result,) = predictor(image)
    assert (result.counts["weed"], result.cover["weed"], result[:1].cover["weed"]) == (1, 0.1, 0.08)
    assert predictor(image, score_thr={"crop": 0.2})[0].cover == {"crop": 0.02, "weed": 0.1}
    assert predictor(image, score_thr=0.5)[0].cover["weed"] == 0.08
    frame = Frame.from_image("a", image)
    _, decoded = decode_result(encode_result((frame, *predictor.predict_frames([frame]))))
    assert decoded.translate(1, 0).uncounted.masks[0][0].min(axis=0).tolist() == [61, 10]


def test_rows_for_evaluation_have_masks_below_the_confidence():
    outputs = dict(
        scores=np.array([[[0.9], [0.1]]]),
        boxes=np.array([[[0, 0, 0.5, 0.5], [0.5, 0.5, 1, 1]]]),
        mask_coefficients=np.pad(np.ones((1, 2, 1)), [(0, 0), (0, 0), (0, 16)]),
        mask_prototypes=np.ones((1, 1, 32, 32)),
    )
    metadata = DetectorMetadata(["crop"], [1], (64, 64), 100, confidence=0.5, has_masks=True)
    predictor = DetectionPredictor(QueryNetwork(lambda _: outputs, metadata), metadata, PredictOptions())
    (predictions,) = predictor.predict_for_evaluation([Squares.draw((64, 64))])
    assert list(map(len, predictions.masks)) == [1, 1]
