"""A stand-in detector that, like a trained one, scores highest at its training size and misses far from it."""

import csv
from dataclasses import replace

import cv2
import numpy as np
import pytest
import rasterio

from agri_mm.errors import UserError
from agri_mm.evaluation.functional.thresholds import summarize_thresholds
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.pipeline.detection import run_detection
from agri_mm.inference.texture import measure_texture_level
from agri_mm.structures.instances import Instances
from agri_mm.structures.training_scale import TrainingScale
from agri_mm.utils.process_group import ProcessGroup
from tests.fixtures.commands import read_rows

INPUT_SIZE = 96, 64
TRAINING_SIZE = 192, 128  # Training shrank the images to a half.
OBJECT_SIDE = 24  # In the training images.
SPACING = 64
TRAINING_RESOLUTION = 0.002


def run_network(images):
    predictions = []
    for image in images:
        is_object = cv2.resize(image, INPUT_SIZE, interpolation=cv2.INTER_AREA)[..., 1] > 160
        rectangles = cv2.connectedComponentsWithStats(is_object.astype(np.uint8))[2][1:, :4].astype(np.float32)
        size_ratios = rectangles[:, 2:].max(axis=1, initial=0) / (OBJECT_SIDE / 2)
        scores = 0.95 * np.exp(-(np.log2(size_ratios) ** 2))
        boxes = np.hstack([rectangles[:, :2], rectangles[:, :2] + rectangles[:, 2:]])
        instances = Instances(boxes=boxes, labels=np.zeros(len(boxes), int), scores=scores)
        predictions.append(instances.scale(image.shape[1] / INPUT_SIZE[0], image.shape[0] / INPUT_SIZE[1]))
    return predictions


def build_predictor(stores_scale=True, stored_resolution=None, network=run_network, summary=None, **options):
    scale = TrainingScale(
        image_size=TRAINING_SIZE,
        max_pixel_count=192 * 128,
        object_side=OBJECT_SIDE,
        resolution=stored_resolution,
        texture_levels=[measure_texture_level(draw_field(1, column_count=3, row_count=2)[0])] * 2,
    )
    training_scale = scale.to_stored() if stores_scale else None
    metadata = DetectorMetadata(["crop"], [1], INPUT_SIZE, 500, confidence=0.5, training_scale=training_scale)
    metadata = replace(metadata, threshold_summary=summary)
    return DetectionPredictor(network, metadata, PredictOptions(pictures=False, **options))


class CountingNetwork:
    def __init__(self):
        self.image_count = 0

    def __call__(self, images):
        self.image_count += len(images)
        return run_network(images)


def draw_field(scale, column_count=12, row_count=10):
    """Return a grid of objects that are `scale` times as large as in training, and their centres."""
    image = np.full((round(row_count * SPACING * scale), round(column_count * SPACING * scale), 3), 70, np.uint8)
    centres = (np.indices((column_count, row_count)).reshape(2, -1).T + 0.5) * SPACING * scale
    for x0, y0, x1, y1 in np.hstack([centres - OBJECT_SIDE * scale / 2, centres + OBJECT_SIDE * scale / 2]):
        image[round(y0) : round(y1), round(x0) : round(x1), 1] = 240
    return image, centres


def predict_orthomosaic(predictor, image, scale, directory):
    """Return the failures, and the centres of the predicted boxes."""
    transform = rasterio.Affine(TRAINING_RESOLUTION / scale, 0, 500_000, 0, -TRAINING_RESOLUTION / scale, 5_000_000)
    profile = dict(width=image.shape[1], height=image.shape[0], count=3, dtype=image.dtype, crs="EPSG:32632")
    with rasterio.open(directory / "field.tif", "w", "GTiff", transform=transform, **profile) as file:
        file.write(image.transpose(2, 0, 1))
    try:
        failures = run_detection(predictor, [directory / "field.tif"], directory / "results", ProcessGroup())
    except UserError as error:
        failures = [str(error)]
    if failures:
        return failures, None
    with (directory / "results" / "predictions.csv").open() as file:
        boxes = [[float(row[key]) for key in ("x0", "y0", "x1", "y1")] for row in csv.DictReader(file)]
    return [], np.reshape(boxes, (-1, 2, 2)).mean(axis=1)


def assert_one_prediction_for_each(actual_centres, expected_centres, scale):
    assert len(actual_centres) == len(expected_centres)
    distances = np.linalg.norm(actual_centres[:, None] - expected_centres, axis=2)
    assert distances.min(axis=0).max() < 4 * scale


@pytest.mark.parametrize("stores_scale", [True, False])
@pytest.mark.parametrize("scale", [0.6, 1, 1.7, 3])
def test_orthomosaic_is_counted_at_any_scale_without_options(scale, stores_scale, tmp_path, capsys):
    image, centres = draw_field(scale)
    failures, actual_centres = predict_orthomosaic(build_predictor(stores_scale), image, scale, tmp_path)
    assert failures == []
    assert_one_prediction_for_each(actual_centres, centres, scale)
    assert "(estimated), so tiles cover" in capsys.readouterr().out


@pytest.mark.parametrize("stores_scale", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_large_image_is_counted_at_any_scale_without_options(seed, stores_scale):
    scale = 0.6 * 5 ** np.random.default_rng(seed).random()
    image, centres = draw_field(scale)
    (predictions,) = build_predictor(stores_scale)(image)
    assert_one_prediction_for_each(predictions.centres, centres, scale)


@pytest.mark.parametrize("stores_scale", [True, False])
def test_training_framing_in_more_pixels_is_not_tiled(stores_scale, capsys):
    image, _ = draw_field(8, column_count=3, row_count=2)
    predictions = build_predictor(stores_scale)([image] * 6)
    assert all(np.array_equal(actual.boxes, run_network([image])[0].boxes) for actual in predictions)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "settings",
    [dict(stored_resolution=TRAINING_RESOLUTION), dict(resolution=TRAINING_RESOLUTION), dict(scale=2.5)],
)
def test_known_scale_is_used_for_a_field_too_sparse_to_estimate(settings, tmp_path, capsys):
    image, centres = draw_field(2.5, column_count=4, row_count=1)  # Lower than a tile, so it is padded.
    failures, actual_centres = predict_orthomosaic(build_predictor(**settings), image, 2.5, tmp_path)
    assert failures == []
    assert_one_prediction_for_each(actual_centres, centres, 2.5)
    assert "2.50 times as large as in the training images" in capsys.readouterr().out


@pytest.mark.parametrize(("stores_scale", "option"), [(True, "--scale RATIO"), (False, "--tile PX")])
def test_unknown_scale_names_the_option_that_sets_it(stores_scale, option, tmp_path):
    bare_field = np.full((600, 600, 3), 70, np.uint8)
    (failure,), _ = predict_orthomosaic(build_predictor(stores_scale), bare_field, 1, tmp_path)
    assert "cannot be estimated" in failure and option in failure


@pytest.mark.parametrize("stored_resolution", [None, TRAINING_RESOLUTION])
def test_too_coarse_orthomosaic_is_refused(stored_resolution, tmp_path):
    image, _ = draw_field(0.25)
    (failure,), _ = predict_orthomosaic(build_predictor(stored_resolution=stored_resolution), image, 0.25, tmp_path)
    assert "too coarse for this model" in failure


def test_scale_option_needs_the_stored_image_size():
    with pytest.raises(UserError, match=r"--scale=2 .* --tile PX"):
        build_predictor(stores_scale=False, scale=2)


def test_evaluation_tiles_a_large_image_as_prediction_does():
    image, centres = draw_field(1)
    (predictions,) = build_predictor().predict_for_evaluation([image])
    assert_one_prediction_for_each(predictions.centres, centres, 1)


def test_images_of_one_size_are_counted_at_their_own_scales_in_any_order():
    fields = {1: draw_field(1, column_count=12, row_count=12), 2: draw_field(2, column_count=6, row_count=6)}
    for scales in [(1, 2), (2, 1)]:
        predictor = build_predictor()
        for scale in scales:
            image, centres = fields[scale]
            (predictions,) = predictor(image)
            assert_one_prediction_for_each(predictions.centres, centres, scale)


def test_wide_field_is_tiled_although_it_gives_plausible_boxes_as_a_whole():
    image, centres = draw_field(1)
    predictor = build_predictor()

    def run_network_with_false_positives(images):
        if images[0].shape != image.shape:
            return run_network(images)
        boxes = np.float32([[index * 100, 0, index * 100 + 96, 120] for index in range(6)])
        return [Instances(boxes=boxes, labels=np.zeros(6, int), scores=np.full(6, 0.65))]

    (predictions,) = DetectionPredictor(run_network_with_false_positives, predictor.metadata, predictor.options)(image)
    assert_one_prediction_for_each(predictions.centres, centres, 1)


def test_estimate_just_above_the_limit_is_refused(tmp_path):
    image, _ = draw_field(0.3, column_count=24, row_count=20)
    (failure,), _ = predict_orthomosaic(build_predictor(), image, 0.3, tmp_path)
    assert "limit is 0.35" in failure
    with pytest.raises(UserError, match=r"too coarse for this model.*limit is 0.35"):
        build_predictor()(image)


def count_in_directory(predictor, images, directory):
    """Return the failures, and the count in each image."""
    (directory / "images").mkdir(parents=True)
    for index, image in enumerate(images):
        cv2.imwrite(directory / "images" / f"{index:02}.png", image)
    failures = run_detection(predictor, [directory / "images"], directory / "results", ProcessGroup())
    return failures, [int(row["crop"]) for row in read_rows(directory / "results/counts.csv")]


@pytest.mark.parametrize("stores_scale", [True, False])
@pytest.mark.parametrize(("scale", "grid", "passes_per_image"), [(3, (3, 2), 1), (1, (6, 4), 9)])
def test_similar_images_pay_for_one_estimate(stores_scale, scale, grid, passes_per_image, tmp_path):
    image, centres = draw_field(scale, *grid)
    pass_counts = []
    for image_count in (3, 7):
        network = CountingNetwork()
        predictor = build_predictor(stores_scale, network=network)
        result = count_in_directory(predictor, [image] * image_count, tmp_path / str(image_count))
        assert result == ([], [len(centres)] * image_count)
        pass_counts.append(network.image_count)
    assert pass_counts[1] - pass_counts[0] == 4 * passes_per_image


def test_stream_of_similar_frames_is_examined_twice():
    network = CountingNetwork()
    predictor = build_predictor(network=network)
    image, _ = draw_field(3, column_count=3, row_count=2)
    predictor([image] * 2)
    network.image_count = 0
    assert list(map(len, predictor([image] * 5))) == [6] * 5
    assert network.image_count == 5


def test_wide_image_outside_the_sample_is_examined_alone(tmp_path):
    images = [draw_field(3, column_count=3, row_count=2)[0]] * 20
    images[2] = draw_field(1, column_count=9, row_count=6)[0]
    assert count_in_directory(build_predictor(), images, tmp_path) == ([], [6, 6, 54] + [6] * 17)


@pytest.mark.parametrize("scale", [0.5, 0.67], ids=["training size", "1.8 times the area"])
def test_wide_image_under_twice_the_training_area_is_tiled(scale, tmp_path):
    image, centres = draw_field(scale, column_count=6, row_count=4)
    assert_one_prediction_for_each(build_predictor()(image)[0].centres, centres, 1)
    assert count_in_directory(build_predictor(), [image] * 3, tmp_path) == ([], [24] * 3)


def draw_sparse_field():
    image = np.full((1024, 1536, 3), 70, np.uint8)
    for x, y in [(100, 900), (1300, 40)]:
        image[y : y + OBJECT_SIDE, x : x + OBJECT_SIDE, 1] = 240
    return image


def test_sparse_wide_image_is_refused_and_a_bare_one_is_empty():
    with pytest.raises(UserError, match=r"too few objects.*--tile 0.*--scale RATIO"):
        build_predictor()(draw_sparse_field())
    assert len(build_predictor(scale=1)(draw_sparse_field())[0]) == 2
    assert len(build_predictor()(np.full((512, 768, 3), 70, np.uint8))[0]) == 0


def test_sparse_image_gets_the_scale_of_the_others_in_its_directory(tmp_path):
    dense, _ = draw_field(1, column_count=9, row_count=6)
    sparse = np.full_like(dense, 70)
    sparse[:SPACING, :SPACING] = dense[:SPACING, :SPACING]
    assert count_in_directory(build_predictor(), [sparse, dense, dense], tmp_path) == ([], [1, 54, 54])


def test_model_with_low_validation_recall_gives_no_estimate(tmp_path):
    ground_truth = Instances(boxes=np.float32([[0, 0, 9, 9], [20, 0, 29, 9]] * 2), labels=np.zeros(4, int))
    predictions = Instances(boxes=np.float32([[50, 0, 59, 9]]), labels=np.zeros(1, int), scores=np.ones(1))
    predictor = build_predictor(summary=summarize_thresholds([ground_truth], [predictions], ["crop"]))
    image, _ = draw_field(1)
    (failure,), _ = predict_orthomosaic(predictor, image, 1, tmp_path)
    assert "barely trained" in failure and "--scale RATIO" in failure
    with pytest.raises(UserError, match="barely trained"):
        predictor(image)


def test_model_that_scores_every_scale_alike_gives_no_estimate(tmp_path):
    def predict_constant_boxes(images):
        boxes = np.float32([[index * 8, 0, index * 8 + 8, 8] for index in range(10)])
        return [Instances(boxes=boxes, labels=np.zeros(10, int), scores=np.full(10, 0.8))] * len(images)

    predictor = build_predictor(stores_scale=False, network=predict_constant_boxes)
    (failure,), _ = predict_orthomosaic(predictor, draw_field(1)[0], 1, tmp_path)
    assert "scores them alike" in failure and "--tile PX" in failure


def test_coarse_orthomosaic_of_one_training_field_is_predicted(tmp_path, capsys):
    def report_twice(images):  # Six detections are too few for an estimate.
        return [Instances.concatenate([part, part]) for part in run_network(images)]

    image, centres = draw_field(0.3125, column_count=3, row_count=2)
    failures, actual_centres = predict_orthomosaic(build_predictor(network=report_twice), image, 0.3125, tmp_path)
    assert failures == []
    assert_one_prediction_for_each(np.unique(actual_centres, axis=0), centres, 1)
    assert "0.31 times as large" in capsys.readouterr().out


@pytest.mark.parametrize("scale", [0.375, 1.5, 6])
def test_untiled_image_reaches_the_network_in_the_training_size(scale):
    sizes = set()

    def record_sizes(images):
        sizes.update(image.shape[1::-1] for image in images)
        return run_network(images)

    image, centres = draw_field(scale, column_count=3, row_count=2)
    (predictions,) = build_predictor(network=record_sizes, tile=0)(image)
    assert sizes == {TRAINING_SIZE}
    assert_one_prediction_for_each(predictions.centres, centres, scale)


def test_tiled_model_probes_no_other_scale_of_a_typical_image():
    network = CountingNetwork()
    predictor = build_predictor()
    image, _ = draw_field(1, column_count=6, row_count=4)
    tiled = DetectionPredictor(network, replace(predictor.metadata, tile=192), predictor.options)
    assert tiled.scale_matcher.choose_image_scale(image) is None
    assert network.image_count == 4


def test_tile_option_keeps_the_aspect_ratio_of_the_input():
    assert build_predictor(stores_scale=False, tile=96).build_tile_grid((500, 500)).tile.tolist() == [96, 64]


def test_resolution_with_a_version_1_model_asks_for_tile(tmp_path):
    bare_field = np.full((300, 300, 3), 70, np.uint8)
    (failure,), _ = predict_orthomosaic(build_predictor(stores_scale=False, resolution=0.002), bare_field, 1, tmp_path)
    assert "--tile PX beside --resolution" in failure


def test_texture_level_falls_with_the_width_of_the_field_but_not_with_the_pixel_count():
    narrow, enlarged, wide = (
        measure_texture_level(draw_field(scale, 3 * width, 2 * width)[0]) for scale, width in [(2, 2), (6, 2), (1, 4)]
    )
    assert enlarged == pytest.approx(narrow, abs=0.1)
    assert wide < narrow - 0.4


def test_large_jpegs_like_an_untiled_sample_are_decoded_at_a_reduced_size(tmp_path):
    paths = [tmp_path / f"{index}.jpg" for index in range(4)]
    for path, (scale, width) in zip(paths, [(14, 1), (14, 1), (14, 1), (3.5, 4)], strict=True):
        cv2.imwrite(path, draw_field(scale, 3 * width, 2 * width)[0])
    predictor = build_predictor()
    predictor.scale_matcher.set_files(paths[:3], predictor.image_options)
    assert [predictor.load_frame(path, predictor.image_options).is_reduced for path in paths[2:]] == [True, False]


def test_evaluation_does_not_examine_a_reduced_jpeg_again(tmp_path):
    image, centres = draw_field(14, column_count=3, row_count=2)
    paths = [tmp_path / f"{index}.jpg" for index in range(3)]
    for path in paths:
        cv2.imwrite(path, image)
    network = CountingNetwork()
    predictor = build_predictor(network=network)
    predictor.scale_matcher.set_files(paths, predictor.image_options)
    frame = predictor.load_frame(paths[0], predictor.image_options)
    network.image_count = 0
    (predictions,) = predictor.predict_for_evaluation([frame])
    assert (frame.is_reduced, network.image_count) == (True, 1)
    assert_one_prediction_for_each(predictions.centres, centres, 14)


def test_order_of_a_list_of_paths_does_not_change_the_counts(tmp_path):
    dense, _ = draw_field(1, column_count=9, row_count=6)
    sparse = np.full_like(dense, 70)
    sparse[:SPACING, :SPACING] = dense[:SPACING, :SPACING]
    paths = [tmp_path / f"{index}.png" for index in range(3)]
    for path, image in zip(paths, [sparse, dense, dense], strict=True):
        cv2.imwrite(path, image)
    assert list(map(len, build_predictor()(paths))) == [1, 54, 54]
    assert list(map(len, build_predictor()(paths[::-1]))) == [54, 54, 1]


@pytest.mark.parametrize(("scale", "tile"), [(1, None), (4, None), (4, 0)])
def test_portrait_image_is_not_stretched_for_a_landscape_model(scale, tile):
    image, centres = draw_field(scale, column_count=2, row_count=3)
    (predictions,) = build_predictor(tile=tile)(image)
    assert_one_prediction_for_each(predictions.centres, centres, scale)
    assert predictions.get_scores() == pytest.approx(0.95, abs=0.02)  # A stretched object scores 0.67.


@pytest.mark.parametrize(
    ("aspect_ratio_range", "size", "expected"),
    [
        ([1.5, 1.5], (256, 384), 2),
        ([1.5, 1.5], (85, 128), 1),  # A crop with the height of the training images.
        ([1.5, 1.5], (384, 384), None),
        ([1.5, 1.5], (384, 216), None),
        ([0.67, 1.5], (256, 384), None),
        ([1, 1], (256, 384), None),  # Labelling tools stretch images to squares.
        ([0.67, 0.75], (384, 256), 2),
    ],
)
def test_only_an_orientation_that_training_lacks_is_tiled(aspect_ratio_range, size, expected):
    predictor = replace_training_scale(build_predictor(), aspect_ratios=aspect_ratio_range)
    assert predictor.scale_matcher.compute_rotated_scale(size) == expected


def replace_training_scale(predictor, **stored):
    metadata = replace(predictor.metadata, training_scale={**predictor.metadata.training_scale, **stored})
    return DetectionPredictor(predictor.network, metadata, predictor.options)


def test_dim_16_bit_input_gets_the_brightness_of_the_training_images(tmp_path, capsys):
    image = draw_field(1, column_count=3, row_count=2)[0].astype(np.uint16) * 70
    predictor = replace_training_scale(build_predictor(scale=1), brightness=240 / 255)
    assert count_in_directory(predictor, [image], tmp_path / "directory") == ([], [6])
    assert predict_orthomosaic(predictor, image, 1, tmp_path)[0] == []
    assert capsys.readouterr().err.count(f"0 to {255 * 70} is scaled") == 2
