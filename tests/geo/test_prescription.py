from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.prescription import PrescriptionGrid
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.structures.instances import Instances
from tests.fixtures.orthomosaics import (
    BOXES,
    GEOREFERENCES,
    LABELS,
    METRES_PER_LATITUDE,
    METRES_PER_LONGITUDE,
    SIZE,
    read_features,
    read_summary,
    write_geotiff,
)
from tests.fixtures.squares import Squares
from tests.fixtures.thresholds import summarize_weed_scores

rasterio = pytest.importorskip("rasterio")


class ValidatedSquares(Squares):
    """A detector that found validation weeds at `validation_scores`, and gives every weed `weed_score`."""

    validation_scores = (0.9,) * 50
    weed_score = 0.9
    is_saturated = False
    training_tile = None

    def build_predictor(self, **settings):
        predictor = super().build_predictor(tile=64, **settings)  # A given tile size needs no scale estimate.

        def run_network(images):
            results = []
            for instances in predictor.network(images):
                scores = np.where(instances.labels == 1, instances.scores * self.weed_score / 0.9, instances.scores)
                results.append(replace(instances, scores=scores, is_saturated=self.is_saturated))
            return results

        summary = self.validation_scores and summarize_weed_scores(self.validation_scores)
        metadata = replace(predictor.metadata, threshold_summary=summary, tile=self.training_tile)
        return DetectionPredictor(run_network, metadata, predictor.options, Path("model.pth"))


def read_cells(output_directory, name):
    return [cell["properties"][name] for cell in read_features(output_directory, "spray.geojson")]


@pytest.fixture
def squares():
    return ValidatedSquares()


@pytest.fixture
def image(squares):
    return squares.draw(SIZE, BOXES, LABELS)


@pytest.mark.parametrize("crs_name", GEOREFERENCES)
def test_maps_are_georeferenced_with_cells_in_metres(squares, image, tmp_path, crs_name):
    squares.run_detection(
        [write_geotiff(tmp_path / "m.tif", image, **GEOREFERENCES[crs_name])], tmp_path, weeds=["weed"]
    )
    (crop,) = [
        feature for feature in read_features(tmp_path, "plants.geojson") if feature["properties"]["class"] == "crop"
    ]
    metres = (np.array(crop["geometry"]["coordinates"][0]) - [9, 50]) * [METRES_PER_LONGITUDE, METRES_PER_LATITUDE]
    np.testing.assert_allclose(metres, [[1.5, -0.3], [1.5, -0.5], [1.7, -0.5], [1.7, -0.3], [1.5, -0.3]], atol=0.01)

    # MERCATOR_PIXEL_SIZE holds on a sphere, so that field is a few millimetres off on the ellipsoid.
    tolerance = 3e-3 if crs_name == "mercator" else 1e-7
    with rasterio.open(tmp_path / "maps/m.tif/weed_density.tif") as grid:
        assert grid.crs == "EPSG:32632" and grid.res == (1, 1)
        np.testing.assert_allclose(grid.read(1)[:2, :3], [[2, 0, 0], [0, 1, 0]], tolerance)
    assert read_summary(tmp_path)["field_m2"] == pytest.approx(6, tolerance)
    assert read_summary(tmp_path)["treat_share"] == pytest.approx(2 / 6, tolerance)
    cell = read_features(tmp_path, "spray.geojson")[0]
    assert cell["properties"] == dict(status="treat", weeds=2, weeds_per_m2=2, boxes=2, seen=1)
    corner = (np.array(cell["geometry"]["coordinates"][0][2]) - [9, 50]) * [METRES_PER_LONGITUDE, METRES_PER_LATITUDE]
    np.testing.assert_allclose(corner, [1, -1], atol=0.01)


def test_rotated_orthomosaic_gets_a_north_up_grid(squares, image, tmp_path):
    rotated = rasterio.Affine(0, 0.01, 500_000, -0.01, 0, 5_538_630)
    squares.run_detection(
        [write_geotiff(tmp_path / "m.tif", image.swapaxes(0, 1), transform=rotated)], tmp_path, weeds=["weed"]
    )
    assert [cell["properties"]["weeds"] for cell in read_features(tmp_path, "spray.geojson")] == [2, 0, 0, 0, 1, 0]


def test_options_set_weed_classes_cell_size_and_threshold(squares, image, tmp_path):
    path = write_geotiff(tmp_path / "m.tif", image)
    for settings, expected_fraction in [
        (dict(spray_above=1), 1 / 6),
        (dict(weeds=["crop", "weed"]), 3 / 6),
        (dict(cell=0.5), 3 / 24),
    ]:
        squares.run_detection([path], tmp_path, **{"weeds": ["weed"], **settings})
        assert read_summary(tmp_path)["treat_share"] == pytest.approx(expected_fraction)
    squares.run_detection([path], tmp_path)
    assert {file.name for file in (tmp_path / "maps/m.tif").iterdir()} == {"plants.geojson", "map.html"}
    with pytest.raises(UserError, match="thistle, but the model's classes are crop, weed"):
        squares.run_detection([path], tmp_path, weeds=["thistle"])


@pytest.mark.parametrize("nodata_kind", ["value", "alpha", "nan", "undeclared white"])
def test_nodata_is_skipped_and_never_marked_clean(squares, image, tmp_path, nodata_kind):
    squares.run_detection([write_geotiff(tmp_path / "whole.tif", image)], tmp_path / "whole")
    full_tile_count = squares.image_count
    squares.image_count = 0
    nodata_region = np.s_[:, 180:]
    settings = {}
    if nodata_kind == "alpha":
        image = np.dstack([image, np.full(image.shape[:2], 255, np.uint8)])
        settings = dict(alpha=True)
        image[nodata_region] = 220, 0, 0, 0  # The weed colour, transparent.
    elif nodata_kind == "nan":
        image = image.astype(np.float32) / 255
        image[nodata_region] = np.nan
    elif nodata_kind == "value":
        image[nodata_region] = 7
        settings = dict(nodata=7)
    else:
        image[nodata_region] = 255
    assert squares.run_detection([write_geotiff(tmp_path / "m.tif", image, **settings)], tmp_path, weeds=["weed"]) == []
    assert squares.image_count <= full_tile_count * 2 / 3
    cells = [cell["properties"] for cell in read_features(tmp_path, "spray.geojson")]
    assert [cell["status"] for cell in cells] == ["treat", "unknown", "unknown", "clean", "treat", "unknown"]
    assert (
        cells[4]
        == dict(status="treat", weeds=1, weeds_per_m2=pytest.approx(1.25, 2e-3), boxes=1, seen=pytest.approx(0.8, 2e-3))
        and cells[5]["weeds"] is None
    )
    assert read_summary(tmp_path)["treat_share"] == pytest.approx(1.8 / 3.6, 1e-3)
    with rasterio.open(tmp_path / "maps/m.tif/weed_density.tif") as grid:
        assert grid.read(1, masked=True).mask.tolist() == [[False, True, True], [False, False, True]]


def test_weeds_below_the_confidence_are_treated_to_reach_the_recall(squares, image, tmp_path, capsys):
    squares.validation_scores, squares.weed_score = [0.21] * 50, 0.25
    squares.run_detection([write_geotiff(tmp_path / "m.tif", image)], tmp_path, weeds=["weed"])
    assert read_cells(tmp_path, "status") == ["treat", "clean", "clean", "clean", "treat", "clean"]
    expected = dict(model=str(Path("model.pth").absolute()), classes=["weed"], threshold=0.2, validated_recall=1)
    expected |= dict(validation_weeds=50, no_clean_reason=None, count_threshold=0.5, weeds=0, boxes=3)
    assert read_summary(tmp_path).items() >= expected.items()
    # Those weeds are treated, but not counted.
    assert "at a score of at least 0.50: crop 1, weed 0" in capsys.readouterr().out
    assert (tmp_path / "counts.csv").read_text().split() == ["image,crop,weed", "m.tif,1,0"]


@pytest.mark.parametrize(
    ("attributes", "options", "reason"),
    [
        (dict(validation_scores=[0.9] * 8 + [0] * 42), {}, "recall is 0.16 on 50 validation weeds"),
        (dict(validation_scores=None), {}, "stores no recall"),
        (dict(validation_scores=[0.3] * 50), dict(score_thr=0.6), "Omit --score-thr"),
        (dict(is_saturated=True), {}, "detection limit"),
        (dict(training_tile=96), {}, "validated on windows of 96 pixels, not with --tile 64"),
        ({}, dict(scale=0.45), "0.45 times as large as in validation"),
    ],
)
def test_no_cell_is_clean_without_a_validated_recall(squares, image, tmp_path, capsys, attributes, options, reason):
    vars(squares).update(attributes)
    squares.run_detection([write_geotiff(tmp_path / "m.tif", image)], tmp_path, weeds=["weed"], **options)
    assert read_cells(tmp_path, "status") == ["treat", "unknown", "unknown", "unknown", "treat", "unknown"]
    summary = read_summary(tmp_path)
    assert summary["clean_share"] == 0 and reason in summary["no_clean_reason"] and reason in capsys.readouterr().out
    with rasterio.open(tmp_path / "maps/m.tif/weed_density.tif") as grid:
        assert grid.read(1, masked=True).compressed().tolist() == [2, 1]


@pytest.mark.parametrize("cell_pixels", [5, 10, 50])
def test_exactly_the_cells_that_a_box_touches_are_treated_and_each_weed_counts_once(tmp_path, cell_pixels):
    rng = np.random.default_rng(cell_pixels)
    corners = rng.integers(0, [260, 160], (8, 2))
    boxes = np.hstack([corners, corners + rng.integers(1, 40, (8, 2))])
    is_weed = np.zeros(SIZE[::-1], bool)
    for x0, y0, x1, y1 in boxes:
        is_weed[y0:y1, x0:x1] = True
    is_touched = is_weed.reshape(200 // cell_pixels, cell_pixels, -1, cell_pixels).any(axis=(1, 3))

    directory = tmp_path / "maps/m.tif"
    directory.mkdir(parents=True)
    georeference = Georeference(GEOREFERENCES["utm"]["crs"], GEOREFERENCES["utm"]["transform"], SIZE)
    weeds = Instances(boxes=boxes.astype(np.float32), labels=np.ones(8, int), scores=np.ones(8))
    PrescriptionGrid(georeference, cell_pixels / 100, "m.tif").write_maps(
        directory, weeds, np.ones(SIZE[::-1], np.uint8), spray_above=0, count_threshold=0.5, allow_clean=True
    )
    assert read_cells(tmp_path, "status") == np.where(is_touched, "treat", "clean").ravel().tolist()
    assert sum(read_cells(tmp_path, "weeds")) == 8
    assert sum(read_cells(tmp_path, "weeds_per_m2")) * (cell_pixels / 100) ** 2 == pytest.approx(8)


@pytest.mark.parametrize("cell_size", [0.07, 0.7, 2.5, 100, 10_000])
def test_area_and_density_hold_at_any_cell_size(squares, image, tmp_path, cell_size):
    image[:, 237:] = 7
    path = write_geotiff(tmp_path / "m.tif", image, nodata=7)
    squares.run_detection([path], tmp_path, weeds=["weed"], cell=cell_size)
    assert read_summary(tmp_path)["field_m2"] == pytest.approx(2.37 * 2, rel=2e-3)
    if cell_size > 3:
        assert read_cells(tmp_path, "weeds") == [3]
        assert read_cells(tmp_path, "weeds_per_m2") == pytest.approx([3 / 4.74], rel=3e-3)


@pytest.mark.parametrize(("cell_size", "message"), [(1e9, "--cell is 1e+09"), (1e-300, "Pass a larger side")])
def test_unusable_cell_size_is_named_before_prediction(squares, image, tmp_path, cell_size, message):
    path = write_geotiff(tmp_path / "m.tif", image)
    (failure,) = squares.run_detection([path], tmp_path, weeds=["weed"], cell=cell_size)
    assert message in failure and squares.image_count == 0
