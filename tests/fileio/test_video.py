import resource
import struct
import sys
from fractions import Fraction

import av
import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.fileio.video import VideoReader, is_video, open_video_writer

FRAME_RATE = 10
SAMPLE_RATE = 48_000


def draw_frame(index, width=64, height=48):
    """A frame of grey level `4 * index`, with a red top-left corner and noise in the last rows."""
    rgb = np.full((height, width, 3), 4 * index, np.uint8)
    rgb[:16, :16] = (255, 0, 0)
    rgb[-8:] = np.random.default_rng(index).integers(0, 256, (8, width, 3))
    return rgb


def encode_video(path, frame_count=50, codec="libx264", rotation=0, audio_seconds=0, first_pts=0):
    options = {"movflags": "faststart"} if path.suffix == ".mp4" else {}
    with av.open(str(path), "w", options=options) as container:
        video = container.add_stream(codec, rate=FRAME_RATE, width=64, height=48, pix_fmt="yuv420p")
        if rotation:
            video.set_display_rotation(rotation)
        if audio_seconds:
            audio = container.add_stream("aac", rate=SAMPLE_RATE, layout="mono")
            silence = av.AudioFrame.from_ndarray(np.zeros((1, audio_seconds * SAMPLE_RATE), np.float32), "fltp", "mono")
            silence.sample_rate = SAMPLE_RATE
            silence.pts = 0
            container.mux(audio.encode(silence) + audio.encode())
        for index in range(frame_count):
            frame = av.VideoFrame.from_ndarray(draw_frame(index), format="rgb24")
            frame.pts = first_pts + index
            frame.time_base = Fraction(1, FRAME_RATE)
            container.mux(video.encode(frame))
        container.mux(video.encode())
    return path


def read_complete_video(path):
    reader = VideoReader(path)
    frames = list(reader)
    reader.check_complete()
    return frames


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp4", "libx264"), ("a.mkv", "libx264"), ("a.mts", "libx264"), ("row 1 ü.avi", "ffv1")]
)
def test_frames_have_their_index_and_seconds_from_the_start(tmp_path, name, codec):
    path = encode_video(tmp_path / name, codec=codec)
    reader = VideoReader(path)
    assert (reader.frame_rate, reader.frame_count) == (FRAME_RATE, 50)
    indices, seconds, images = zip(*reader, strict=True)
    reader.check_complete()
    assert indices == tuple(range(50))
    assert seconds == pytest.approx(np.arange(50) / FRAME_RATE)
    assert [rgb[24, 40, 1] for rgb in images] == pytest.approx(4 * np.arange(50), abs=6)


@pytest.mark.parametrize("degrees", [90, 180, -90])
def test_display_rotation_is_applied(tmp_path, degrees):
    _, _, stored = read_complete_video(encode_video(tmp_path / "stored.mp4", 1))[0]
    _, _, upright = read_complete_video(encode_video(tmp_path / "rotated.mp4", 1, rotation=degrees))[0]
    np.testing.assert_array_equal(upright, np.rot90(stored, degrees // 90))  # Both are counterclockwise.


@pytest.mark.parametrize(
    ("name", "codec", "audio_seconds"),
    [("a.mp4", "libx264", 0), ("a.mp4", "libx264", 5), ("a.mkv", "libx264", 5), ("a.avi", "ffv1", 0)],
)
def test_truncated_file_yields_its_frames_and_then_fails_the_check(tmp_path, name, codec, audio_seconds):
    path = encode_video(tmp_path / name, codec=codec, audio_seconds=audio_seconds)
    data = path.read_bytes()
    path.write_bytes(data[: len(data) * 2 // 3])
    reader = VideoReader(path)
    frame_count = len(list(reader))
    assert 15 < frame_count < 40
    with pytest.raises(UserError, match=f"{name} is truncated or damaged: {frame_count} of 50 frames"):
        reader.check_complete()


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.mts"])
def test_audio_longer_than_the_video_is_not_truncation(tmp_path, name):
    assert len(read_complete_video(encode_video(tmp_path / name, audio_seconds=9))) == 50


def test_edit_list_that_trims_the_start_is_not_truncation(tmp_path):
    frames = read_complete_video(encode_video(tmp_path / "a.mp4", first_pts=-20))
    assert len(frames) == 30
    _, seconds, rgb = frames[0]
    assert seconds == 0
    assert rgb[24, 40, 1] == pytest.approx(4 * 20, abs=6)


def test_edit_list_that_trims_the_end_is_not_truncation(tmp_path):
    path = encode_video(tmp_path / "a.mp4")
    data = bytearray(path.read_bytes())
    duration_offset = data.index(b"elst") + 12  # After the type, the version and flags, and the entry count.
    (duration,) = struct.unpack_from(">I", data, duration_offset)
    struct.pack_into(">I", data, duration_offset, duration // 2)
    path.write_bytes(data)
    assert len(read_complete_video(path)) == 25


def test_files_without_video_are_rejected(tmp_path):
    (tmp_path / "text.mp4").write_bytes(b"no video")
    for name in ("text.mp4", "missing.mp4"):
        with pytest.raises(UserError, match=f"{name} cannot be read as a video"):
            VideoReader(tmp_path / name)


@pytest.mark.parametrize(("size", "expected_size"), [((64, 48), (64, 48)), ((65, 47), (66, 48))])
def test_writer_produces_h264_yuv420p(tmp_path, size, expected_size):
    path = tmp_path / "pictures" / "a.mp4"
    with open_video_writer(path, 30000 / 1001) as write_frame:
        for index in range(20):
            write_frame(draw_frame(index, *size))
        assert not path.exists()
    assert list(path.parent.iterdir()) == [path]
    with av.open(str(path)) as container:
        stream = container.streams.video[0]
        decoder = stream.codec_context
        assert (decoder.name, decoder.pix_fmt, decoder.width, decoder.height) == ("h264", "yuv420p", *expected_size)
        assert float(stream.average_rate) == 30000 / 1001
    frames = read_complete_video(path)
    assert [rgb[24, 40, 1] for _, _, rgb in frames] == pytest.approx(4 * np.arange(20), abs=6)
    assert frames[0][2][4, 4].tolist() == pytest.approx([255, 0, 0], abs=8)


def test_writer_creates_nothing_without_frames(tmp_path):
    with open_video_writer(tmp_path / "pictures" / "a.mp4", FRAME_RATE):
        pass
    assert list(tmp_path.iterdir()) == []


def test_exception_in_the_block_keeps_the_old_file(tmp_path):
    path = tmp_path / "a.mp4"
    path.write_bytes(b"old")
    with pytest.raises(OSError, match="from the caller"), open_video_writer(path, FRAME_RATE) as write_frame:
        write_frame(draw_frame(0))
        raise OSError("from the caller")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("name", ["file/a.mp4", "directory"])
def test_failed_write_is_a_user_error(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "directory").mkdir()
    with (
        pytest.raises(UserError, match=r"cannot be written as a video.*--no-pictures"),
        open_video_writer(tmp_path / name, FRAME_RATE) as write_frame,
    ):
        write_frame(draw_frame(0))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["directory", "file"]


def test_missing_pyav_is_a_user_error(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(UserError, match="pip install av"):
        VideoReader(tmp_path / "a.mp4")


@pytest.mark.parametrize(("name", "codec"), [("a.h264", "libx264"), ("a.mp4", "libsvtav1"), ("a.m2ts", "libx264")])
def test_raw_h264_av1_and_avchd_have_every_frame_at_its_time(tmp_path, name, codec):
    path = encode_video(tmp_path / name, frame_count=12, codec=codec)
    assert is_video(path)
    assert [seconds for _, seconds, _ in read_complete_video(path)] == pytest.approx(np.arange(12) / FRAME_RATE)


def test_action_camera_file_with_a_second_track_and_uneven_timestamps_has_every_frame(tmp_path):
    path = tmp_path / "a.mp4"
    timestamps = [index * index // 8 + index for index in range(30)]
    with av.open(str(path), "w") as container:
        container.add_stream("aac", rate=SAMPLE_RATE)
        video = container.add_stream("libx264", rate=FRAME_RATE, width=64, height=48, pix_fmt="yuv420p")
        for index, timestamp in enumerate(timestamps):
            frame = av.VideoFrame.from_ndarray(draw_frame(index), format="rgb24")
            frame.pts = timestamp
            container.mux(video.encode(frame))
        container.mux(video.encode())
    assert [seconds * FRAME_RATE for _, seconds, _ in read_complete_video(path)] == pytest.approx(timestamps)


@pytest.mark.parametrize(("name", "codec"), [("a.mkv", "libx264"), ("a.wmv", "wmv2"), ("a.mpg", "mpeg2video")])
def test_timestamps_that_start_late_are_not_truncation(tmp_path, name, codec):
    frames = read_complete_video(encode_video(tmp_path / name, codec=codec, first_pts=600))
    assert [seconds for _, seconds, _ in frames] == pytest.approx(np.arange(50) / FRAME_RATE)


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mts", "libx264"), ("a.mpg", "mpeg2video"), ("a.wmv", "wmv2"), ("a.mkv", "libx264")]
)
def test_truncation_is_detected_without_a_stated_frame_count(tmp_path, name, codec):
    path = encode_video(tmp_path / name, codec=codec, first_pts=600)
    data = path.read_bytes()
    path.write_bytes(data[: len(data) * 2 // 3 | 1])
    with pytest.raises(UserError, match=f"{name} is truncated or damaged"):
        read_complete_video(path)


@pytest.mark.parametrize("name", ["a.mp4", "a.mts"])
def test_frames_lost_in_the_middle_fail_the_check(tmp_path, name):
    path = encode_video(tmp_path / name)
    data = path.read_bytes()
    third = len(data) // 3
    path.write_bytes(data[:third] + bytes(third) + data[2 * third :])
    with pytest.raises(UserError, match=rf"{name} is truncated or damaged: \d+ of 50 frames"):
        read_complete_video(path)


def write_video(path):
    with open_video_writer(path, FRAME_RATE) as write_frame:
        for index in range(20):
            write_frame(draw_frame(index))
    return path


def test_index_precedes_the_data_so_that_a_browser_can_stream_it(tmp_path):
    data = write_video(tmp_path / "a.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


@pytest.mark.parametrize("missing_bytes", [1, 500, 5000])
def test_disk_that_fills_during_the_write_is_a_user_error(tmp_path, missing_bytes):
    size = write_video(tmp_path / "complete.mp4").stat().st_size
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size - missing_bytes, limits[1]))
    try:
        with pytest.raises(UserError, match="cannot be written as a video"):
            write_video(tmp_path / "a.mp4")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.name for path in tmp_path.iterdir()] == ["complete.mp4"]
