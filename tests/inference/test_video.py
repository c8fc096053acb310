import cv2
import pytest
from PIL import Image


@pytest.fixture
def video_path(squares, tmp_path):
    """30 frames at 10 per second, with a moving crop and, from index 20, a weed."""
    path = tmp_path / "in" / "row 1 ü.avi"
    path.parent.mkdir()
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"FFV1"), 10, (64, 64))
    for frame in range(30):
        boxes = [(frame, 8, frame + 16, 24), (32, 40, 48, 56)][: 1 + (frame >= 20)]
        writer.write(squares.draw((64, 64), boxes, [0, 1])[..., ::-1].copy())
    writer.release()
    return path


def test_video_is_counted_frame_by_frame(squares, video_path, table, tmp_path, capsys):
    image_path = video_path.with_name("soil.png")
    Image.fromarray(squares.draw((64, 64))).save(image_path)
    assert squares.run_detection([video_path, image_path], tmp_path / "out") == []
    counts = [tuple(row.values()) for row in table(tmp_path / "out/counts.csv")]
    expected_rows = [(video_path.name, "1", str(int(n >= 20)), str(n), str(n / 10)) for n in range(30)]
    assert counts == [*expected_rows, ("soil.png", "0", "0", "", "")]
    crops = [row for row in table(tmp_path / "out/predictions.csv") if row["class"] == "crop"]
    assert [float(row["x0"]) for row in crops] == pytest.approx([int(row["frame"]) for row in crops], abs=1)
    assert "mean of 30 frames, at a score of at least 0.50: crop 1.0, weed 0.3" in capsys.readouterr().out
    visualization = cv2.VideoCapture(str(tmp_path / f"out/pictures/{video_path.name}.mp4"))
    assert (visualization.get(cv2.CAP_PROP_FRAME_COUNT), visualization.get(cv2.CAP_PROP_FPS)) == (30, 10)


def test_truncated_video_is_reported_and_its_frames_are_kept(squares, video_path, table, tmp_path):
    data = video_path.read_bytes()
    video_path.write_bytes(data[: len(data) * 2 // 3])
    invalid_path = video_path.with_name("invalid.mp4")
    invalid_path.write_bytes(b"no video")
    failures = squares.run_detection([invalid_path, video_path], tmp_path / "out")
    assert "invalid.mp4 cannot be read" in failures[0] and "of 30 frames were read" in failures[1]
    assert 5 < len(table(tmp_path / "out/counts.csv")) < 30


def test_video_in_a_directory_is_reported_and_skipped(squares, video_path, table, tmp_path, capsys):
    Image.fromarray(squares.draw((64, 64))).save(video_path.with_name("soil.png"))
    squares.run_detection([video_path.parent], tmp_path / "out")
    assert len(table(tmp_path / "out/counts.csv")) == 1 and video_path.name in capsys.readouterr().out
