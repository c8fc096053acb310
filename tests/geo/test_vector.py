import json

import numpy as np
import pytest

from agri_mm.geo.vector import write_geojson

pytest.importorskip("pyogrio")

UNIT_RING = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])


def test_properties_and_nulls_are_kept(tmp_path):
    properties = {
        "class": np.array(['Gänsefuß "a"', "2024-01-01"], object),
        "count": np.ma.masked_array([3, 0], [False, True]),
        "score": np.array([np.nan, 0.1234]),
    }
    write_geojson(tmp_path / "a.geojson", np.stack([UNIT_RING, UNIT_RING]), properties)
    collection = json.loads((tmp_path / "a.geojson").read_text(encoding="utf-8"))
    assert [feature["properties"] for feature in collection["features"]] == [
        {"class": 'Gänsefuß "a"', "count": 3, "score": None},
        {"class": "2024-01-01", "count": None, "score": 0.1234},
    ]


def test_coordinates_keep_nine_decimals_and_their_order(tmp_path):
    corners = [[9.123456789, 50.987654321], [9.000000012, 49.999999905], [-120.100000009, -33.000001234]]
    rings = (np.array(corners)[:, None] + UNIT_RING * 1e-6).round(9)
    write_geojson(tmp_path / "a.geojson", rings, {"index": np.arange(3)})
    geometries = [feature["geometry"] for feature in json.loads((tmp_path / "a.geojson").read_text())["features"]]
    assert geometries == [{"type": "Polygon", "coordinates": [ring]} for ring in rings.tolist()]


@pytest.mark.parametrize("directory_name", ["maps", "plot 1! ü#2?;.zip"])
def test_empty_collection_replaces_an_existing_file(tmp_path, directory_name):
    path = tmp_path / directory_name / "a.geojson"
    write_geojson(path, UNIT_RING[None], {"class": np.array(["weed"], object)})
    write_geojson(path, np.zeros((0, 5, 2)), {"class": np.array([], object)})
    collection = json.loads(path.read_text())
    assert (collection["type"], collection["features"]) == ("FeatureCollection", [])
    assert "crs" not in collection
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("feature_count", [10, 5000])
def test_write_error_leaves_no_file(tmp_path, feature_count):
    resource = pytest.importorskip("resource")
    rings = np.tile(UNIT_RING, (feature_count, 1, 1))
    write_geojson(tmp_path / "complete.geojson", rings, {"index": np.arange(feature_count)})
    original_limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, original_limits[1]))
    try:
        with pytest.raises(OSError, match="staged in"):
            write_geojson(tmp_path / "a.geojson", rings, {"index": np.arange(feature_count)})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, original_limits)
    assert [path.name for path in tmp_path.iterdir()] == ["complete.geojson"]


def compute_signed_area(ring):
    x, y = (np.array(ring) - ring[0]).T
    return (x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2


@pytest.mark.parametrize("is_wrapped", [True, False])
def test_polygons_are_cut_at_the_antimeridian(tmp_path, is_wrapped):
    rng = np.random.default_rng(0)
    angles = rng.uniform(0, 7, (100, 1)) + np.array([0, 1, 2, 3, 0]) * np.pi / 2
    rings = np.stack([np.cos(angles) + rng.uniform(178, 182, (100, 1)), np.sin(angles) - 17], axis=2).round(9)
    rings = np.concatenate([rings, [UNIT_RING - UNIT_RING.min(axis=0) + [west, 0] for west in (179, 180, 359.5)]])
    areas = list(map(compute_signed_area, rings))
    if is_wrapped:
        rings[..., 0] = (rings[..., 0] + 180) % 360 - 180
    write_geojson(tmp_path / "a.geojson", rings, {"index": np.arange(len(rings))})
    geometries = [feature["geometry"] for feature in json.loads((tmp_path / "a.geojson").read_text())["features"]]
    assert {geometry["type"] for geometry in geometries} == {"Polygon", "MultiPolygon"}
    for geometry, area in zip(geometries, areas, strict=True):
        polygons = [geometry["coordinates"]] if geometry["type"] == "Polygon" else geometry["coordinates"]
        parts = [np.array(ring) for (ring,) in polygons]
        assert sum(map(compute_signed_area, parts)) == pytest.approx(area)
        for part in parts:
            assert np.ptp(part[:, 0]) <= 2 and np.abs(part[:, 0]).max() <= 180
            assert part[0].tolist() == part[-1].tolist()
