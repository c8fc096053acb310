from pathlib import Path

import numpy as np
import pytest

from agri_mm import load_model
from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image
from agri_mm.geo.quadrats import lay_quadrats, read_quadrat
from agri_mm.geo.raster import open_orthomosaic
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.pipeline.regression_plots import run_plot_regression
from agri_mm.inference.regression import RegressionPredictor
from agri_mm.inference.writers.regression import PerHectareColumns
from agri_mm.structures.image_options import ImageOptions
from tests.fixtures.commands import read_rows, run_command
from tests.fixtures.fields import build_box, build_transform, shapely, write_polygons
from tests.fixtures.orthomosaics import write_geotiff

PLOTS = [build_box(0, 0, 2, 2), build_box(2, 0, 6, 1), build_box(4, 1, 6, 2), build_box(2, 1, 2.4, 1.4)]


class GreenMember:
    """Predicts an image's mean green value, and nothing for an image that is blue."""

    path = Path("model.onnx")

    def __init__(self, size=(40, 20)):
        self.loader_options = dict(size=size, aspects=(2, 2))
        self.settings = dict(targets=["mass"], units={"mass": "g"}, training_means=[0], depth_column=None)

    def preprocess(self, info):
        return info["pixels"].mean(axis=(0, 1))

    def build_network(self):
        return lambda means: [
            ({"score": np.array([np.nan])}, ["blue"]) if blue > 200 else ({"score": np.array([green])}, [])
            for _, green, blue in means
        ]


@pytest.fixture
def mosaic(tmp_path):
    image = np.full((100, 300, 3), 40, np.uint8)
    image[:50, 100:200, 1], image[:50, 200:, 1] = 100, 200
    image[50:, 250:, 2] = 250
    return write_geotiff(tmp_path / "m.tif", image, transform=build_transform(0.02))


def predict_plots(mosaic, member, **options):
    options = PredictOptions(plots=write_polygons(mosaic.with_name("p.gpkg"), PLOTS, name=list("abcd")), **options)
    outputs = [PerHectareColumns(options.area, ["mass"])] if options.area else []
    assert run_plot_regression(RegressionPredictor([member], options, None, outputs), [mosaic], mosaic.parent) == []
    return read_rows(mosaic.with_name("plots.csv"))


def test_plot_gets_the_mean_of_its_quadrats_or_a_reason(mosaic):
    rows = predict_plots(mosaic, GreenMember(), area=0.5)
    assert [(row["name"], row["quadrats"]) for row in rows] == [("a", "8"), ("b", "8"), ("c", "2"), ("d", "0")]
    assert [float(row["mass"]) for row in rows[:2]] == pytest.approx([40, 150])
    assert float(rows[1]["mass_kg_ha"]) == pytest.approx(150 / 0.5 * 10)
    assert [(row["mass"], row["note"]) for row in rows[2:]] == [
        ("", "2 of 4 quadrats have no prediction: blue"),
        ("", "no quadrat of 0.5 m2 fits into it"),
    ]
    assert len(read_rows(mosaic.with_name("predictions.csv"))) == 20


def test_without_an_area_each_plot_is_one_image_and_a_coarse_one_gets_no_number(mosaic, capsys):
    rows = predict_plots(mosaic, GreenMember(size=(120, 60)))
    assert [float(row["mass"]) for row in rows[:3]] == pytest.approx([40, 150, 40], abs=0.5)
    assert rows[3]["mass"] == "" and "4.2 times coarser" in rows[3]["note"] and "--area" in capsys.readouterr().out


def test_quadrats_follow_a_rotated_plot_and_are_not_mirrored(tmp_path):
    east, south = np.meshgrid(np.arange(200), np.arange(200))
    image = np.dstack([east, south, np.full_like(east, 9)]).astype(np.uint8)
    path = write_geotiff(tmp_path / "m.tif", image, transform=build_transform(0.02))
    plot = shapely.affinity.rotate(build_box(0.5, 1.5, 3.5, 2.5), 30)
    quadrats = lay_quadrats(plot, 0.5, 2)
    assert len(quadrats) == 6 and shapely.union_all(shapely.polygons(quadrats)).area == pytest.approx(3)
    assert not shapely.is_ccw(shapely.linearrings(quadrats)).any()
    with open_orthomosaic(path, ImageOptions()) as orthomosaic:
        pixels = read_quadrat(orthomosaic, quadrats[0], 10_000)
        expected = orthomosaic.georeference.transform_to_pixels(quadrats[0], orthomosaic.georeference.metric_crs)
    assert pixels.shape == (25, 50, 3)
    np.testing.assert_allclose(pixels[[0, 0, -1, -1], [0, -1, -1, 0], :2], expected - 0.5, atol=1.5)


def test_trained_model_gives_a_plot_what_it_gives_the_same_image(configs, plants, tmp_path):
    run_command("train", configs / "rgb.py", data=plants, work_dir=tmp_path, options=["train_cfg.max_epochs=1"])
    image = read_image(min(plants.parent.glob("photos/*")))
    height, width = image.shape[:2]
    mosaic = write_geotiff(tmp_path / "m.tif", np.tile(image, (1, 2, 1)), transform=build_transform(0.01))
    plots = write_polygons(tmp_path / "p.gpkg", [build_box(0, 0, 2 * width / 100, height / 100)])
    run_command("predict", tmp_path, mosaic, plots=plots, area=width * height / 1e4, out=tmp_path / "out")
    (row,) = read_rows(tmp_path / "out/plots.csv")
    expected = load_model(tmp_path)(image)
    assert row["quadrats"] == "2"
    assert float(row[expected.targets[0]]) == pytest.approx(expected.predicted[0, 0], rel=1e-3)


def test_plain_images_are_refused(mosaic, plants):
    predictor = RegressionPredictor([GreenMember()], PredictOptions(plots=Path("p.gpkg")))
    with pytest.raises(UserError, match="needs GeoTIFF orthomosaics"):
        run_plot_regression(predictor, [mosaic, plants.parent], mosaic.parent)
