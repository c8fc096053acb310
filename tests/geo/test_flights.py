import cv2
import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.geo.drone_camera import read_drone_camera
from agri_mm.geo.image_alignment import apply_homography
from agri_mm.structures.instances import Instances
from tests.fixtures.commands import read_rows
from tests.fixtures.drone_images import LOCAL_CRS, write_drone_image
from tests.fixtures.fields import CRS, FieldSquares, read_json, read_layer, reproject, shapely, write_polygons

# A 24 mm lens at 4 m sees 6 x 4 m, which is 2 cm in each of 300 x 200 pixels.
SIZE = 300, 200
PIXEL_SIZE = 0.02
# Metres east and north, and the yaw. The second line is flown back.
POSES = [(3.5, 4, 90), (5, 4, 85), (6.5, 4, 92), (6.5, 6, -90), (5, 6, -80), (3.5, 6, -90)]
PLANTS = np.mgrid[2.5:7.6:0.5, 2.5:7.6:0.5].reshape(2, -1).T + np.random.default_rng(0).uniform(-0.1, 0.1, (121, 2))
LABELS = [int(index == 60) for index in range(121)]


def write_flight(directory, gnss_error=0.0, has_texture=True):
    """Photograph 10 x 10 m of ground, and tag each image with a position and a yaw that are off."""
    rng = np.random.default_rng(1)
    centres = np.round(np.column_stack([PLANTS[:, 0], 10 - PLANTS[:, 1]]) / PIXEL_SIZE).astype(int)
    ground = FieldSquares.draw((500, 500), np.hstack([centres - 4, centres + 4]), LABELS)
    if has_texture:
        texture = cv2.resize(rng.uniform(0.4, 1.15, (100, 100)), (500, 500))[..., None]
        ground = np.where(ground[..., 2:] > 0, ground * texture, ground).astype(np.uint8)
    errors = rng.normal(0, gnss_error, (len(POSES), 3))
    for index, ((east, north, yaw), error) in enumerate(zip(POSES, errors - errors.mean(axis=0), strict=True)):
        centre = np.array([east, 10 - north]) / PIXEL_SIZE - 0.5
        matrix = cv2.getRotationMatrix2D(centre, yaw, 1)
        matrix[:, 2] += np.divide(SIZE, 2) - 0.5 - centre
        image = cv2.warpAffine(ground, matrix, SIZE)
        write_drone_image(directory / f"{index}.jpg", image, east + error[0], north + error[1], yaw + 5 * error[2])
    return directory


def run_flight(directory, output_directory, weed_score=0.9, **options):
    squares = FieldSquares()
    squares.weed_score = weed_score
    assert (
        squares.run_detection([directory], output_directory, input_size=SIZE, query_count=200, tile=0, **options) == []
    )
    return output_directory / "maps/flight"


def measure_plant_errors(map_directory):
    """Return the distance from each true plant to the nearest mapped one, and the number of those."""
    polygons, _ = read_layer(map_directory / "plants.geojson")
    mapped = shapely.get_coordinates(reproject(shapely.centroid(polygons), CRS, LOCAL_CRS))
    return np.linalg.norm(PLANTS[:, None] - mapped, axis=2).min(axis=1), len(mapped)


@pytest.mark.parametrize(
    ("angles", "expected"),
    [
        (dict(yaw=0), [[0, 0], [3, 2]]),
        (dict(yaw=90), [[0, 0], [2, -3]]),
        (dict(yaw=0, roll=180), [[0, 0], [-3, -2]]),
        # The top edge is 26.57 degrees ahead of the axis, and 4 tan(36.57) is 2.967.
        (dict(yaw=0, pitch=-80), [[0, 0.705], [3.341, 2.967]]),
    ],
)
def test_centre_and_top_right_corner_reach_the_ground(tmp_path, angles, expected):
    camera = read_drone_camera(write_drone_image(tmp_path / "a.jpg", FieldSquares.draw(SIZE), 0, 0, **angles))
    assert camera.position == pytest.approx((11, -40), abs=1e-8)
    ground = apply_homography(camera.compute_ground_homography(), np.array([[150, 100], [300, 0]]))
    np.testing.assert_allclose(ground, expected, atol=1e-3)


def test_rtk_fix_lowers_the_position_error(tmp_path):
    errors = []
    for flag in 16, 50:
        xmp = f'drone-dji:RtkFlag="{flag}" drone-dji:RtkStdLon="0.01" drone-dji:RtkStdLat="0.01"'
        path = write_drone_image(tmp_path / "a.jpg", FieldSquares.draw(SIZE), 0, 0, 0, extra_xmp=xmp)
        errors.append(read_drone_camera(path).estimate_position_errors(np.array([[150, 100]]))[0])
    assert errors == pytest.approx([3.0, 0.145], abs=0.005)


@pytest.mark.parametrize("gnss_error", [0, 0.5])
def test_overlapping_images_count_each_plant_once_at_its_position(tmp_path, capsys, gnss_error):
    map_directory = run_flight(write_flight(tmp_path / "images", gnss_error), tmp_path / "out")
    errors, count = measure_plant_errors(map_directory)
    assert count == len(PLANTS) and errors.max() < (0.3 if gnss_error else 0.03)
    assert len(read_rows(tmp_path / "out/predictions.csv")) > 3 * len(PLANTS)
    summary = read_json(map_directory / "flight.json")
    assert summary["counts"] == dict(crop=120, weed=1) and summary["offset_after_m"] < 0.02
    output = capsys.readouterr().out
    assert (
        output.count("crop ") == 1 and "crop 120, weed 1" in output and "position error is up to about 3.0 m" in output
    )


def test_images_that_cannot_be_aligned_are_matched_at_their_seams(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("agri_mm.geo.image_alignment._MIN_INLIER_COUNT", 10_000)
    map_directory = run_flight(write_flight(tmp_path / "images", 0.025, has_texture=False), tmp_path / "out")
    errors, count = measure_plant_errors(map_directory)
    assert count == len(PLANTS) and errors.max() < 0.1
    assert "too few features" in capsys.readouterr().out


@pytest.mark.parametrize(("misalignment", "expected_count"), [(0, 24), (12, 26)])
def test_prediction_that_aligned_images_lack_is_not_counted(tmp_path, misalignment, expected_count):
    from agri_mm.geo.flight import Flight
    from agri_mm.inference.flight_merging import merge_flight_predictions

    # Three images, 20 pixels apart. The middle one owns 24 plants, a false positive and a duplicate.
    image = FieldSquares.draw(SIZE)
    paths = [write_drone_image(tmp_path / f"{east}.jpg", image, east, 0, 0) for east in (-0.4, 0, 0.4)]
    centres = np.mgrid[146:155:8, 45:156:10].reshape(2, -1).T
    shift = np.array([20 + misalignment, 0])
    parts = centres + shift, np.vstack([centres, [150, 100], [146, 97]]), centres - shift
    predictions = [
        Instances(boxes=np.hstack([part - 2, part + 2]), labels=np.zeros(len(part), int), scores=np.ones(len(part)))
        for part in parts
    ]
    merged = merge_flight_predictions(Flight(list(map(read_drone_camera, paths))), predictions, 0.5)
    assert merged.is_selected[merged.image_indices == 1].sum() == expected_count


def test_flight_gets_plots_and_a_prescription_that_includes_weak_weeds(tmp_path):
    halves = [shapely.box(2, 2, 4.75, 8), shapely.box(4.75, 2, 8, 8)]
    plots = write_polygons(tmp_path / "p.gpkg", reproject(halves, LOCAL_CRS, CRS))
    options = dict(plots=plots, weeds=["weed"], rate=100, skip_unknown=True)
    map_directory = run_flight(write_flight(tmp_path / "images"), tmp_path / "out", weed_score=0.3, **options)
    assert [(row["crop"], row["weed"]) for row in read_rows(tmp_path / "out/plots.csv")] == [("55", "0"), ("65", "0")]
    assert {row["class"] for row in read_rows(tmp_path / "out/predictions.csv")} == {"crop"}
    zones, columns = read_layer(map_directory / "prescription.shp")
    (zone,) = reproject(zones[columns["rate"] > 0], CRS, LOCAL_CRS)
    weed = shapely.Point(PLANTS[60])
    assert zone.contains(weed.buffer(3)) and weed.buffer(4).contains(zone)  # The position error is the buffer.


def test_other_days_and_fields_get_their_own_maps_and_oblique_images_are_named(tmp_path, capsys):
    image = FieldSquares.draw(SIZE, [[10, 10, 20, 20]])
    for name, east, settings in [
        ("a", 0, {}),
        ("b", 0, {}),
        ("c", 0, dict(date="2026:05:08")),
        ("d", 900, {}),
        ("e", 0, dict(pitch=-45)),
    ]:
        write_drone_image(tmp_path / f"images/{name}.jpg", image, east, 0, 0, **settings)
    run_flight(tmp_path / "images", tmp_path / "out")
    summaries = map(read_json, sorted((tmp_path / "out/maps").glob("flight_?/flight.json")))
    assert [(summary["images"], summary["counts"]["crop"]) for summary in summaries] == [(2, 1), (1, 1), (1, 1)]
    assert "such as e.jpg: GimbalPitchDegree is -45" in capsys.readouterr().out
    with pytest.raises(UserError, match=r"--weeds is for .* GimbalPitchDegree is -45"):
        run_flight(tmp_path / "images/e.jpg", tmp_path / "out", weeds=["weed"])


def test_hovering_over_bare_ground_gives_an_empty_map_of_one_footprint(tmp_path):
    for index in range(6):
        write_drone_image(tmp_path / f"images/{index}.jpg", FieldSquares.draw(SIZE), 0, 0, 30)
    map_directory = run_flight(tmp_path / "images", tmp_path / "out", weeds=["weed"], rate=100, rows=[])
    assert read_json(map_directory / "plants.geojson")["features"] == []
    assert read_json(map_directory / "spray.json")["field_m2"] == pytest.approx(6 * 4, rel=0.01)
    assert read_json(map_directory / "prescription.json")["field_m2"] == pytest.approx(6 * 4, rel=0.03)
