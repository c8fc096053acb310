import numpy as np
import pytest

from agri_mm.geo.georeference import Georeference, find_utm_crs

rasterio = pytest.importorskip("rasterio")
pytest.importorskip("pyproj")


@pytest.mark.parametrize(
    ("longitude", "latitude", "expected_code"),
    [
        (9, 50, 32632),
        (147, -42, 32755),
        (6, 0, 32632),
        (-12.005, 30, 32628),
        (180, 10, 32601),
        (189, 10, 32602),
        (9, 87, 32632),
        (9, -87, 32732),
    ],
)
def test_utm_zone(longitude, latitude, expected_code):
    assert find_utm_crs(longitude, latitude) == f"EPSG:{expected_code}"


@pytest.mark.parametrize("y_step", [-1, 1])
def test_rings_are_closed_and_anticlockwise(y_step):
    georeference = Georeference("EPSG:4326", rasterio.Affine(1, 0, 9, 0, y_step, 50), (4, 4))
    (ring,) = georeference.compute_box_rings(np.array([[0, 0, 2, 3]]))
    x, y = ring.T
    signed_area = (x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2
    assert signed_area == 6
    assert ring[0].tolist() == ring[-1].tolist() == [9, 50]
