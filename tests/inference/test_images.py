import json
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

from agri_mm.errors import UserError
from agri_mm.inference.options import PredictOptions


def save_image(path, image, **save_options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(image).save(path, **save_options)
    return path


@pytest.mark.parametrize("size", [(352, 608), (1920, 1088), (33, 47)])
def test_boxes_are_in_image_pixels(squares, size):
    box = (np.array([0.25, 0.5, 0.5, 0.875]) * (*size, *size)).round().astype(int)
    (predictions,) = squares.build_predictor(input_size=(96, 64))(squares.draw(size, [box], [1]))
    assert predictions.labels.tolist() == [1]
    np.testing.assert_allclose(predictions.boxes[0], box, atol=max(size) / 128 + 0.5)


def test_paths_and_arrays_agree_at_any_batch_size(squares, tmp_path):
    images = [squares.draw((64, 64), [(n, 4, n + 9, 20)]) for n in range(7)]
    paths = [save_image(tmp_path / f"{n}.png", image) for n, image in enumerate(images)]
    for batch_size, inputs in ((1, paths), (3, images), (4, np.stack(images))):
        assert [predictions.boxes[0, 0] for predictions in squares.build_predictor(batch=batch_size)(inputs)] == list(
            range(7)
        )
    with pytest.raises(ValueError, match="RGB uint8"):
        squares.build_predictor()(images[0] / 255)


def test_exif_orientation_is_applied(squares, boxes_in, tmp_path):
    exif = Image.Exif()
    exif[274] = 6
    save_image(tmp_path / "a.png", np.rot90(squares.draw((64, 128), [(8, 16, 24, 48)])), exif=exif)
    squares.run_detection([tmp_path / "a.png"], tmp_path / "out")
    assert boxes_in(tmp_path / "out") == [[8, 16, 24, 48]]


def draw_dense_image(squares, step):
    corners = [(x, y) for x in range(4, 250, step) for y in range(4, 250, step)]
    return squares.draw((256, 256), [(x, y, x + 6, y + 6) for x, y in corners]), len(corners)


def test_saturated_image_is_subdivided(squares):
    image, instance_count = draw_dense_image(squares, 32)
    (predictions,) = squares.build_predictor(input_size=(128, 128), tile=0)(image)
    assert len(predictions) == instance_count == 64 and not predictions.is_saturated


def test_evaluation_subdivides_a_saturated_image_as_prediction_does(squares):
    image, instance_count = draw_dense_image(squares, 32)
    predictor = squares.build_predictor(input_size=(128, 128), score_thr=0.01)
    (predictions,) = predictor.predict_for_evaluation([image])
    assert len(predictions.select_top_class()) == instance_count == 64


def test_saturation_ratio_sets_the_subdivision_limit(squares):
    predictor = squares.build_predictor(input_size=(128, 128), query_count=10, tile=0)
    image, instance_count = draw_dense_image(squares, 64)
    predictor.metadata = replace(predictor.metadata, max_per_img=20)
    assert len(predictor(image)[0]) == 10
    predictor.metadata = replace(predictor.metadata, saturation_ratio=0.4)
    assert len(predictor(image)[0]) == instance_count == 16


def test_image_that_stays_saturated_fails_and_keeps_its_rows(squares, table, tmp_path):
    save_image(tmp_path / "dense.png", draw_dense_image(squares, 12)[0])
    (failure,) = squares.run_detection([tmp_path], tmp_path / "out", input_size=(128, 128), pictures=False, tile=0)
    assert "dense.png" in failure and "detection limit" in failure and "smaller --tile" in failure
    assert len(table(tmp_path / "out/predictions.csv")) > 100


def test_unreadable_files_are_reported_and_empty_images_are_counted(squares, table, tmp_path):
    image_directory = tmp_path / "images"
    valid_path = save_image(
        image_directory / "plot ü/a.jpg", squares.draw((64, 64), [(8, 8, 24, 24), (32, 32, 48, 48)], [0, 1])
    )
    save_image(image_directory / "soil.png", squares.draw((64, 64)))
    (image_directory / "truncated.jpg").write_bytes(valid_path.read_bytes()[:-60])
    (image_directory / "empty.tif").touch()
    (image_directory / "notes.txt").write_text("no image")
    failures = squares.run_detection([image_directory], tmp_path / "out")
    assert len(failures) == 2 and "empty.tif" in failures[0] and "truncated.jpg" in failures[1]
    counts = [tuple(row.values()) for row in table(tmp_path / "out/counts.csv")]
    assert counts == [("soil.png", "0", "0"), ("plot ü/a.jpg", "1", "1")]
    assert (tmp_path / "out/pictures/plot ü/a.jpg").is_file() and (tmp_path / "out/pictures/soil.png.jpg").is_file()


def test_formulas_are_escaped_and_coco_keeps_category_ids(squares, table, tmp_path):
    save_image(tmp_path / "=1+1.png", squares.draw((64, 64), [(8, 8, 24, 28)], [1]))
    squares.run_detection([tmp_path], tmp_path / "out", class_names=("<b>", "@weed"), coco=True)
    (row,) = table(tmp_path / "out/predictions.csv")
    assert list(row.values()) == ["'=1+1.png", "'@weed", "0.9", "8.0", "8.0", "24.0", "28.0"]
    assert list(table(tmp_path / "out/counts.csv")[0]) == ["image", "<b>", "'@weed"]
    coco = COCO(tmp_path / "out/predictions.json")
    (annotation,) = coco.anns.values()
    assert (annotation["bbox"], annotation["category_id"], coco.cats[90]["name"]) == ([8, 8, 16, 20], 90, "@weed")
    assert json.dumps(coco.imgs[annotation["image_id"]]["file_name"]) == '"=1+1.png"'


def test_results_never_overwrite_user_images(squares, tmp_path):
    image = squares.draw((64, 64), [(8, 8, 24, 24)])
    user_path = save_image(tmp_path / "pictures/a.jpg", image)
    other_path = save_image(tmp_path / "other/a.jpg", image)
    original_bytes = user_path.read_bytes()
    for inputs in ([user_path.parent], [other_path], [tmp_path]):
        with pytest.raises(UserError, match="Choose another"):
            squares.run_detection(inputs, tmp_path)
    assert user_path.read_bytes() == original_bytes


def test_earlier_results_are_not_inputs_unless_named(squares, table, tmp_path):
    save_image(tmp_path / "a.jpg", squares.draw((64, 64)))
    for output_directory in (tmp_path, tmp_path, tmp_path / "again"):
        squares.run_detection([tmp_path], output_directory)
        assert [row["image"] for row in table(output_directory / "counts.csv")] == ["a.jpg"]
    with pytest.raises(UserError, match="Choose another"):
        squares.run_detection([tmp_path / "pictures"], tmp_path)


def test_memory_is_constant_in_the_image_count(squares, tmp_path):
    image = squares.draw((600, 600))
    data = save_image(tmp_path / "0.jpg", image).read_bytes()
    for index in range(1, 80):
        (tmp_path / f"{index}.jpg").write_bytes(data)
    tracemalloc.start()
    squares.run_detection([tmp_path], tmp_path / "out", batch=2)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 20 * image.nbytes


@pytest.mark.parametrize(
    "options",
    [dict(score_thr=50), dict(tile=8), dict(batch=0), dict(min_recall=0.5), dict(weeds=["weed"], cell=float("nan"))],
)
def test_invalid_option_is_named(options):
    with pytest.raises(UserError, match=f"--{list(options)[-1].replace('_', '-')}"):
        PredictOptions(**options)


def test_empty_directory_and_inapplicable_map_option_are_errors(squares, tmp_path):
    with pytest.raises(UserError, match="no image"):
        squares.run_detection([tmp_path], tmp_path / "out")
    with pytest.raises(UserError, match="--cell needs --weeds"):
        squares.run_detection([save_image(tmp_path / "a.png", squares.draw((64, 64)))], tmp_path / "out", cell=2)
    with pytest.raises(UserError, match="--weeds is for GeoTIFF"):
        squares.run_detection(
            [save_image(tmp_path / "a.png", squares.draw((64, 64)))], tmp_path / "out", weeds=["weed"]
        )
