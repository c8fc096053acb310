from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from agri_mm.errors import UserError
from agri_mm.inference.frames import Frame
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.structures.instances import Instances
from tests.fixtures.ground import FRAME_SIZE, Ground, write_lossless_video
from tests.fixtures.squares import find_rectangles

GROUND = Ground()
FORWARD = list(range(0, 385, 12))
# It pauses, returns by over two frames until nothing that it saw is in view, and passes the same ground again.
THERE_AND_BACK = [*range(0, 360, 12), *[360] * 8, *range(360, 48, -12), *range(48, 385, 12)]


def detect_rectangles(image):
    rectangles = find_rectangles(image)
    boxes = np.array([box for _, box in rectangles], np.float32).reshape(-1, 4)
    labels = np.array([label for label, _ in rectangles], int)
    return Instances(boxes=boxes, labels=labels, scores=np.full(len(boxes), 0.9, np.float32))


def track_images(images, edit_detections=lambda index, detections: detections):
    """Return the class of each plant by id, and the tracked frames."""
    tracker = PlantTracker(np.array([0.5, 0.5]))
    updates = []
    for index, image in enumerate(images):
        detections = edit_detections(index, detect_rectangles(image))
        frame = Frame(name="", size=image.shape[1::-1], image=image, index=index, seconds=index / 10)
        updates.append((detections, *tracker.update_tracks(frame, detections)))
    tracker.finish_tracks(renumber=True)
    labels_by_id = {}
    for detections, _, indices in updates:
        tracked = tracker.label_detections(detections, indices)
        labels_by_id.update(zip(tracked.track_ids.tolist(), tracked.labels.tolist(), strict=True))
    labels_by_id.pop(0, None)
    return labels_by_id, [frame for _, frame, _ in updates]


def assert_each_plant_once(labels_by_id, ground=GROUND):
    assert Counter(labels_by_id.values()) == Counter(ground.labels.tolist())


@pytest.mark.parametrize("seed", range(3))
def test_shaking_pausing_and_stepping_back_count_no_plant_again(seed):
    rng = np.random.default_rng(seed)
    ground = Ground(seed=seed)
    images = [ground.render_frame(x + rng.normal(0, 2), rng.normal(0, 2), rng.normal(0, 1.5)) for x in THERE_AND_BACK]
    assert_each_plant_once(track_images(images)[0], ground)


def test_turning_around_counts_no_plant_again():
    poses = [(x, 0, 0) for x in FORWARD] + [(384, 0, degrees) for degrees in range(0, 180, 10)]
    poses += [(x, 0, 180) for x in reversed(FORWARD)]
    assert_each_plant_once(track_images([GROUND.render_frame(*pose) for pose in poses])[0])


def test_instances_in_overlapping_lanes_are_counted_once():
    ground = Ground((512, 216))
    poses = [(x, 0) for x in FORWARD] + [(384, y) for y in range(0, 88, 11)] + [(x, 88) for x in reversed(FORWARD)]
    assert_each_plant_once(track_images([ground.render_frame(*pose) for pose in poses])[0], ground)


def test_tilted_camera_counts_each_plant_once():
    corners = np.float32([[0, 0], [128, 0], [128, 128], [0, 128]])
    projection = cv2.getPerspectiveTransform(np.float32([[0, 5], [150, -25], [150, 153], [0, 123]]), corners)
    images = [GROUND.render_frame(x, projection=projection) for x in [-36, -24, -12, *THERE_AND_BACK]]
    assert_each_plant_once(track_images(images)[0])


def test_frames_with_half_overlap_are_tracked():
    labels_by_id, frames = track_images([GROUND.render_frame(x) for x in (0, 64, 128, 70, 130, 190, 256, 320, 384)])
    assert_each_plant_once(labels_by_id)
    np.testing.assert_allclose(frames[-1].ground_transform[:2, 2], [384, 0], atol=3)


def test_plants_on_ground_without_texture_are_followed():
    ground = Ground(texture_strength=0)
    assert_each_plant_once(track_images([ground.render_frame(x) for x in THERE_AND_BACK])[0], ground)


def test_part_of_the_vehicle_in_view_is_not_taken_for_the_ground():
    images = [GROUND.render_frame(x) for x in range(-48, 385, 12)]
    wheel = np.random.default_rng(0).choice(np.uint8([60, 255]), (32, 11, 1)).repeat(4, axis=0).repeat(4, axis=1)
    for image in images:
        image[:, :44] = wheel
    _, frames = track_images(images)
    np.testing.assert_allclose([frame.ground_transform[0, 2] for frame in frames], range(0, 433, 12), atol=6)


@pytest.mark.parametrize("covered_count", [1, 8])
def test_covered_lens_counts_no_plant_again(covered_count):
    images = [GROUND.render_frame(x) for x in FORWARD]
    images[15:15] = [np.zeros_like(images[0])] * covered_count
    assert_each_plant_once(track_images(images)[0])


@pytest.mark.parametrize("return_positions", [FORWARD[16::-1], FORWARD[4:17]], ids=["backward", "forward"])
def test_ground_is_recognized_after_a_cut_to_other_ground(return_positions):
    other = Ground((256, 128), seed=1)
    images = [*map(GROUND.render_frame, FORWARD), *map(other.render_frame, [0, 0, 0, *FORWARD[:11], 128])]
    labels_by_id, frames = track_images(images + list(map(GROUND.render_frame, return_positions)))
    assert Counter(labels_by_id.values()) == Counter([*GROUND.labels.tolist(), *other.labels.tolist()])
    assert [frames[0].segment, frames[len(images) - 1].segment, frames[-1].segment] == [1, 2, 1]
    np.testing.assert_allclose(frames[-1].ground_transform[:2, 2], [return_positions[-1], 0], atol=3)


def test_stepping_back_over_ground_that_was_skipped_counts_no_plant_again():
    positions = [*range(0, 121, 12), *[256] * 3, *range(256, 385, 16), *range(384, -1, -16)]
    assert_each_plant_once(track_images([GROUND.render_frame(x) for x in positions])[0])


def test_cut_after_frames_without_detections_starts_a_segment():
    images = [*map(GROUND.render_frame, FORWARD[:6]), *map(Ground(seed=1).render_frame, FORWARD[:6])]
    _, frames = track_images(images, lambda index, detections: detections[:0] if index == 5 else detections)
    assert [frames[0].segment, frames[-1].segment] == [1, 2]


def test_second_pass_does_not_confirm_a_single_detection():
    positions = [*range(0, 385, 32), *range(352, -1, -32)]

    def add_false_positive(index, detections):
        if positions[index] != 128:
            return detections
        false_positive = Instances(boxes=np.array([[60.0, 2, 66, 8]]), labels=np.array([1]), scores=np.array([0.9]))
        return Instances.concatenate([detections, false_positive])

    assert_each_plant_once(track_images([GROUND.render_frame(x) for x in positions], add_false_positive)[0])


def test_fragment_at_the_border_belongs_to_the_known_plant():
    boxes_by_position = {0: [2, 40, 62, 100], 12: [0, 40, 50, 100], 24: [0, 60, 20, 75], 36: [0, 60, 8, 75]}

    def detect_large_plant(index, _):
        boxes = np.array([boxes_by_position[FORWARD[index]]], float)
        return Instances(boxes=boxes, labels=np.array([0]), scores=np.array([0.9]))

    assert track_images([GROUND.render_frame(x) for x in boxes_by_position], detect_large_plant)[0] == {1: 0}


def test_missed_detections_false_positives_and_wrong_classes_are_outvoted():
    rng = np.random.default_rng(0)

    def add_errors(index, detections):
        if index % 5 == 0:
            detections = replace(detections, labels=1 - detections.labels)
        x, y = rng.uniform(20, 100, 2)
        false_positive = Instances(boxes=np.array([[x, y, x + 4, y + 4]]), labels=np.array([1]), scores=np.array([0.9]))
        return Instances.concatenate([detections[:: 1 if index % 3 else 3], false_positive])

    positions = [*range(-96, 0, 8), *range(0, 480, 8)]
    assert_each_plant_once(track_images([GROUND.render_frame(x) for x in positions], add_errors)[0])


def test_long_pause_does_not_outvote_the_other_views():
    def miss_during_pause(index, detections):
        return detections[:0] if 10 <= index < 70 else detections

    positions = [*FORWARD[:10], *[FORWARD[9]] * 60, *FORWARD[10:]]
    assert_each_plant_once(track_images([GROUND.render_frame(x) for x in positions], miss_during_pause)[0])


@pytest.fixture(scope="module")
def video_path(tmp_path_factory):
    return write_lossless_video(tmp_path_factory.mktemp("video") / "row.avi", map(GROUND.render_frame, THERE_AND_BACK))


def test_command_writes_a_row_for_each_plant_at_its_ground_position(squares, video_path, table, tmp_path, capsys):
    image_path = video_path.with_name("a.png")
    Image.fromarray(GROUND.render_frame(0)).save(image_path)
    assert squares.run_detection([video_path, image_path], tmp_path, input_size=FRAME_SIZE, track=True) == []
    rows = table(tmp_path / "tracks.csv")
    assert [int(row["track"]) for row in rows] == list(range(1, len(GROUND.centres) + 1))
    positions = np.array([[float(row["x"]), float(row["y"])] for row in rows])
    distances = np.linalg.norm(positions[:, None] - GROUND.centres, axis=2)
    assert distances.min(axis=0).max() < 2
    assert [row["class"] for row in rows] == [("crop", "weed")[label] for label in GROUND.labels[distances.argmin(1)]]

    detections = table(tmp_path / "predictions.csv")
    for row in rows:
        frames = [int(detection["frame"]) for detection in detections if detection["track"] == row["track"]]
        assert [frames[0], frames[-1], len(frames)] == [
            int(row[key]) for key in ("first_frame", "last_frame", "frame_count")
        ]
    assert {detection["track"] for detection in detections if detection["image"] == "a.png"} == {""}
    weed_count = GROUND.labels.sum()
    output = capsys.readouterr().out
    assert f"{len(rows)} plants in tracks.csv: crop {len(rows) - weed_count}, weed {weed_count}" in output
    assert "lost" not in output and "blur" not in output
    assert cv2.VideoCapture(str(tmp_path / "pictures/row.avi.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == len(THERE_AND_BACK)


def test_cut_to_other_ground_is_reported_and_resumed_tracks_are_identical(squares, table, tmp_path, capsys):
    other = Ground(seed=1)
    frames = [*map(GROUND.render_frame, FORWARD[:8]), *map(other.render_frame, FORWARD[:12])]
    inputs = [write_lossless_video(tmp_path / "cut.avi", frames), tmp_path / "invalid.mp4"]
    inputs[1].write_text("no video")
    settings = dict(input_size=FRAME_SIZE, track=True, pictures=False)
    squares.run_detection(inputs, tmp_path / "out", **settings)
    assert "motion was lost 1 time, at or before frame" in capsys.readouterr().out
    rows = table(tmp_path / "out/tracks.csv")
    assert {row["segment"] for row in rows} == {"1", "2"}
    squares.run_detection(inputs, tmp_path / "out", resume=True, **settings)
    assert squares.image_count == len(frames) and table(tmp_path / "out/tracks.csv") == rows


def test_motion_blur_is_reported(squares, tmp_path, capsys):
    path = write_lossless_video(tmp_path / "a.avi", [cv2.blur(GROUND.render_frame(x), (9, 1)) for x in FORWARD[:8]])
    squares.run_detection([path], tmp_path / "out", input_size=FRAME_SIZE, track=True, pictures=False)
    assert "of 8 frames have strong motion blur" in capsys.readouterr().out


def test_track_without_a_video_is_refused(squares, tmp_path):
    Image.fromarray(GROUND.render_frame(0)).save(tmp_path / "a.png")
    with pytest.raises(UserError, match="--track needs a video"):
        squares.run_detection([tmp_path / "a.png"], tmp_path / "out", track=True)


def test_python_results_have_running_counts(squares, video_path):
    results = list(squares.build_predictor(FRAME_SIZE).predict_video(video_path, track=True))
    assert [result.frame for result in results] == list(range(len(THERE_AND_BACK)))
    assert results[-1].plant_counts == dict(crop=(GROUND.labels == 0).sum(), weed=GROUND.labels.sum())
    assert results[20].plant_counts["crop"] < results[-1].plant_counts["crop"]
    assert results[-1].to_pandas()["track"].tolist() == results[-1].track_ids.tolist()
