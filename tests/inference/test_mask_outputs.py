"""The tables, files, visualizations and Python results of a model with masks and stems."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

from agri_mm.errors import UserError
from agri_mm.inference.writers.base import ResultWriter
from agri_mm.structures.masks import rasterize_polygons
from agri_mm.visualization.boxes import compute_class_colour, draw_boxes
from tests.fixtures.commands import read_rows
from tests.fixtures.ground import Ground, write_lossless_video
from tests.fixtures.outlines import Scene, build_mask_predictor, build_rectangles, run_mask_detection, segment_image
from tests.fixtures.squares import Squares

SIZE = 120, 100
SCENE = Scene.generate(0, SIZE, [25] + [10] * 8)
RESULT_NAMES = "predictions.csv", "counts.csv", "cover.csv", "outlines.jsonl", "predictions.json"


@pytest.fixture
def image_directory(tmp_path):
    directory = tmp_path / "images"
    directory.mkdir()
    Image.fromarray(SCENE.draw()).save(directory / "a.png")
    Image.fromarray(Squares.draw(SIZE)).save(directory / "bare.png")
    return directory


def read_numbers(rows, *names):
    return np.array([[float(row[name]) for name in names] for row in rows])


def read_lines(path):
    return list(map(json.loads, path.read_text().splitlines()))


def test_files_hold_the_drawn_masks_and_stems(image_directory, tmp_path):
    run_mask_detection([image_directory], tmp_path / "out", tile=0, coco=True, pixel_size=0.002)
    rows = read_rows(tmp_path / "out/predictions.csv")
    assert list(rows[0])[-4:] == ["y1", "area", "stem_x", "stem_y"]
    order = SCENE.match_rows(read_numbers(rows, "stem_x", "stem_y"))
    expected = np.column_stack([SCENE.bitmaps.sum(axis=(1, 2)), SCENE.stems])
    np.testing.assert_allclose(read_numbers(rows, "area", "stem_x", "stem_y")[order], expected, atol=0.5)

    lines = read_lines(tmp_path / "out/outlines.jsonl")
    coco = COCO(tmp_path / "out/predictions.json")
    assert len(lines) == len(coco.anns) == len(SCENE.labels)
    assert coco.cats[90]["keypoints"] == ["stem"]
    for index, bitmap, stem in zip(order, SCENE.bitmaps, SCENE.stems.tolist(), strict=True):
        assert (rasterize_polygons(map(np.array, lines[index]["polygons"]), SIZE) == bitmap).all()
        annotation = coco.anns[index + 1]
        assert (coco.annToMask(annotation) == bitmap).all()
        assert annotation["area"] == pytest.approx(bitmap.sum(), abs=0.5)
        assert annotation["keypoints"] == [*stem, 2]

    rows = read_rows(tmp_path / "out/cover.csv")
    pixel_counts = np.array([SCENE.count_pixels(), [0, 0]])
    np.testing.assert_allclose(read_numbers(rows, "crop_cover", "weed_cover"), pixel_counts / 12_000, rtol=0.01)
    np.testing.assert_allclose(read_numbers(rows, "crop_cover_m2", "weed_cover_m2"), pixel_counts * 4e-6, rtol=0.01)
    assert [row["area_m2"] for row in rows] == ["0.048"] * 2


def test_resolution_of_training_gives_no_square_metres(image_directory, tmp_path):
    with pytest.raises(UserError, match=r"--resolution is for GeoTIFF.*--pixel-size"):
        run_mask_detection([image_directory], tmp_path / "out", resolution=0.002)
    with pytest.raises(UserError, match="--pixel-size is for the cover of masks"):
        build_mask_predictor(metadata=dict(has_masks=False), pixel_size=0.002)


def test_overlap_counts_once_and_missing_shapes_stay_empty(image_directory, tmp_path):
    predictions = build_rectangles([[0, 0, 40, 30], [20, 0, 60, 30], [0, 0, 9, 9]], [1, 1, 0])
    predictions.masks[2], predictions.keypoints[2] = [], np.nan
    run_mask_detection([image_directory / "a.png"], tmp_path, segment=lambda _: predictions, tile=0, coco=True)
    (row,) = read_rows(tmp_path / "cover.csv")
    assert list(row.values()) == ["a.png", "0.0", "0.15", "", "", ""]
    assert list(read_rows(tmp_path / "predictions.csv")[2].values())[-3:] == ["0.0", "", ""]
    coco = COCO(tmp_path / "predictions.json")
    assert coco.anns[3]["keypoints"] == [0, 0, 0] and not coco.annToMask(coco.anns[3]).any()


def test_resumed_run_reads_masks_from_the_journal(image_directory, tmp_path):
    class InterruptingWriter(ResultWriter):
        def write_prediction(self, frame, prediction):
            raise KeyboardInterrupt

    options = dict(tile=64, coco=True, batch=1)
    run_mask_detection([image_directory], tmp_path / "unbroken", **options)
    with pytest.raises(KeyboardInterrupt):
        run_mask_detection([image_directory], tmp_path / "out", [InterruptingWriter()], **options)
    assert "stem_x" in read_rows(tmp_path / "out/predictions.partial.csv")[0]
    # This network would find nothing in a.png.
    run_mask_detection(
        [image_directory], tmp_path / "out", segment=lambda image: segment_image(0 * image), resume=True, **options
    )
    for name in RESULT_NAMES:
        assert (tmp_path / "out" / name).read_bytes() == (tmp_path / "unbroken" / name).read_bytes()


def test_rerun_removes_own_mask_files_and_keeps_the_users(squares, image_directory, tmp_path):
    output_directory = tmp_path / "out"
    run_mask_detection([image_directory], output_directory, tile=0, pictures=False)
    squares.run_detection([image_directory], output_directory, tile=0, pictures=False)
    assert {path.name for path in output_directory.glob("[!.]*")} == {"predictions.csv", "counts.csv"}
    (output_directory / "cover.csv").write_text("measured by hand")
    with pytest.raises(UserError, match=r"cover\.csv was not written by"):
        run_mask_detection([image_directory], output_directory, segment=pytest.fail, tile=0)


def test_tracks_have_areas_and_stems_on_the_ground(tmp_path):
    ground = Ground((220, 128))
    for x, y in ground.centres - 3:
        ground.pixels[y - 1 : y + 1, x - 1 : x + 1, 2] = 255
    video = write_lossless_video(tmp_path / "a.avi", [ground.render_frame(x) for x in range(0, 92, 7)])
    run_mask_detection([video], tmp_path / "out", tile=0, track=True)
    rows = read_rows(tmp_path / "out/tracks.csv")
    stems = read_numbers(rows, "stem_x", "stem_y")
    assert len(stems) == len(ground.centres)
    assert np.linalg.norm(ground.centres[:, None] - 3 - stems, axis=2).min(axis=1).max() < 1
    assert {row["area"] for row in rows} == {"99.5"}
    assert list(read_rows(tmp_path / "out/predictions.csv")[0])[-4:] == ["track", "area", "stem_x", "stem_y"]
    assert [row["frame"] for row in read_rows(tmp_path / "out/cover.csv")] == list(map(str, range(14)))
    assert read_lines(tmp_path / "out/outlines.jsonl")[-1]["frame"] == 13


def test_python_results_convert_with_masks(squares):
    results = build_mask_predictor(tile=0)([SCENE.draw(), Squares.draw(SIZE)])
    table = results.to_pandas()
    order = SCENE.match_rows(table[["stem_x", "stem_y"]].to_numpy())
    np.testing.assert_allclose(table["area"][order], SCENE.bitmaps.sum(axis=(1, 2)), atol=0.5)
    assert results[1].cover == {"crop": 0, "weed": 0} and results[1].stems.shape == (0, 2)
    (box_result,) = squares.build_predictor(tile=0)(SCENE.draw())
    assert box_result.cover is box_result.stems is box_result.areas is None
    pytest.importorskip("supervision")
    detections = results[0].to_supervision()[order]
    assert (detections.mask == SCENE.bitmaps).all() and (detections.data["stem"] == SCENE.stems).all()


def test_drawing_replaces_the_box_with_the_outline_and_the_stem():
    instances = build_rectangles([[40, 40, 80, 80], [90, 40, 110, 80]], [0, 0], [[50, 50], [np.nan, np.nan]])
    instances = replace(instances, masks=np.array([[instances.masks[0][0][[0, 1, 3]]], []], object))
    image = Squares.draw(SIZE)
    drawn = draw_boxes(
        image, instances.boxes, instances.labels, ["crop"], masks=instances.masks, keypoints=instances.keypoints
    )
    has_colour = (drawn == compute_class_colour(0)).all(axis=2)
    assert has_colour[59:62, 59:62].any() and has_colour[80, 110]
    assert (drawn[75:85, 75:85] == image[75:85, 75:85]).all()
    assert drawn[50, 50].tolist() == [255] * 3
