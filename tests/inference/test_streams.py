"""Streams from a server that each test starts on the loopback interface, and a mock camera."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from base64 import b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import cv2
import pytest

from agri_mm.apis.predict import predict
from agri_mm.cli import main
from agri_mm.errors import UserError
from agri_mm.fileio.stream import StreamReader
from agri_mm.fileio.stream_names import build_stream_name, is_stream
from agri_mm.inference.pipeline.stream import run_stream
from tests.fixtures.ground import FRAME_SIZE, Ground, write_lossless_video
from tests.fixtures.outlines import build_mask_predictor, build_rectangles

GROUND = Ground((256, 128))
JPEG_OPTIONS = [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
PASSWORD = "hunter2secret"
MODEL = Path(__file__).parents[1] / "released/v1/exports/dense.onnx"


@contextmanager
def serve_responses(*responders):
    """Yield a URL with credentials. Each authorized request calls the next responder, and later ones get a 503."""
    remaining = list(responders)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.headers["Authorization"] != f"Basic {b64encode(f'admin:{PASSWORD}'.encode()).decode()}":
                self.send_response(401)
                self.send_header("WWW-Authenticate", 'Basic realm="camera"')
                self.end_headers()
            elif not remaining:
                self.send_error(503)
            else:
                with suppress(OSError):
                    remaining.pop(0)(self)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://admin:{PASSWORD}@127.0.0.1:{server.server_port}/live?key={PASSWORD}"
        finally:
            server.shutdown()


def send_motion_jpeg(positions, wait_after_frame=lambda: time.sleep(0.02)):
    def respond(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        handler.end_headers()
        for x in positions:
            jpeg = cv2.imencode(".jpg", GROUND.render_frame(x)[..., ::-1], JPEG_OPTIONS)[1].tobytes()
            header = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
            handler.wfile.write(header.encode() + jpeg + b"\r\n")
            wait_after_frame()

    return respond


def send_file(data, sent_size=None):
    def respond(handler):
        handler.send_response(200)
        handler.send_header("Content-Length", str(len(data)))
        handler.end_headers()
        handler.wfile.write(data[:sent_size])

    return respond


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("rtsp://admin:pw@camera.local:554/live", "rtsp://camera.local:554"),
        ("RTSP://admin:p@w@[::1]:554", "rtsp://[::1]:554"),
        ("http://camera/video?user=admin&password=pw", "http://camera"),
        ("rtsp://camera/user=admin_password=pw_channel=1", "rtsp://camera"),
        ("rtsp://admin:123/pw@camera/live", "rtsp stream"),
        ("http://camera/video?password=p@w", "http stream"),
        ("rtsp://admin:pw", "rtsp stream"),
        (Path("rtsp://admin:pw@camera/live"), "rtsp://camera"),
        (0, "camera 0"),
    ],
)
def test_name_has_no_credentials(source, expected):
    assert is_stream(source) and build_stream_name(source) == expected


def test_paths_are_not_streams(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("1").mkdir()
    assert is_stream("0") and not any(map(is_stream, ["1", "2024", Path("0"), "C:/images", "a.mp4", "a" * 300]))


def test_tracking_continues_after_a_reconnect_and_no_output_has_the_password(squares, table, tmp_path, capfd):
    predictor = squares.build_predictor(FRAME_SIZE, track=True, coco=True, reconnect_timeout=1)
    there = send_motion_jpeg([0] * 30 + list(range(0, 96, 4)))
    back_and_on = send_motion_jpeg([64] * 25 + list(range(64, 128, 4)) + [128] * 10)
    with serve_responses(there, back_and_on) as url:
        (failure,) = run_stream(predictor, url, tmp_path)
    output, errors = capfd.readouterr()
    assert "did not return within --reconnect-timeout=1" in failure and "reconnected" in errors
    assert output == (tmp_path / "predictions.jsonl").read_text()
    lines = [json.loads(line) for line in output.splitlines()]
    assert [line["frame"] for line in lines] == [int(row["frame"]) for row in table(tmp_path / "counts.csv")]
    rows = table(tmp_path / "tracks.csv")
    assert len(rows) == len(GROUND.labels)
    live_ids = {detection["track"] for line in lines for detection in line["detections"]} - {None}
    assert live_ids and live_ids <= {int(row["track"]) for row in rows}
    assert cv2.VideoCapture(str(tmp_path / "pictures/stream.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == len(lines)
    written = b"".join(os.fsencode(path) + path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert PASSWORD not in output + errors + failure and PASSWORD.encode() not in written


def test_late_frames_are_dropped():
    with serve_responses(send_motion_jpeg([0] * 60, lambda: time.sleep(0.005))) as url:
        reader = StreamReader(url, reconnect_timeout=0)
        frames = iter(reader)
        first_index, _, _ = next(frames)
        wait_until(lambda: reader.dropped_count == 58)
        assert [index for index, _, _ in frames] == [59] and first_index < 59


def test_url_of_a_file_is_read_whole_and_once(tmp_path):
    data = write_lossless_video(tmp_path / "a.mkv", map(GROUND.render_frame, range(0, 120, 4))).read_bytes()
    with serve_responses(send_file(data, len(data) // 2), send_file(data)) as url:
        reader = StreamReader(url, reconnect_timeout=30)
        frames = list(reader)
    reader.check_complete()
    assert [(index, seconds) for index, seconds, _ in frames] == [(index, index / 10) for index in range(30)]
    assert (frames[20][2] == GROUND.render_frame(80)).all()


def test_lines_and_tables_have_masks_and_stems(table, tmp_path):
    plant = build_rectangles([[10, 20, 42, 36]], [1], [[15, 25]])
    predictor = build_mask_predictor(lambda _: plant, tile=0, reconnect_timeout=0, pixel_size=0.01, pictures=False)
    with serve_responses(send_motion_jpeg([0] * 5)) as url:
        run_stream(predictor, url, tmp_path)
    (detection,) = json.loads((tmp_path / "predictions.jsonl").read_text().splitlines()[0])["detections"]
    assert [detection[name] for name in ("area", "stem_x", "stem_y")] == [512, 15, 25]
    assert sorted(detection["polygons"][0]) == [10, 10, 20, 20, 36, 36, 42, 42]
    row = table(tmp_path / "cover.csv")[0]
    assert (row["weed_cover"], row["weed_cover_m2"]) == ("0.03125", "0.0512")


def test_wrong_password_is_refused_at_once_and_keeps_earlier_results(squares, tmp_path):
    with serve_responses(send_motion_jpeg([0] * 5)) as url:
        run_stream(squares.build_predictor(FRAME_SIZE, reconnect_timeout=0), url, tmp_path)
        earlier_lines = (tmp_path / "predictions.jsonl").read_text()
        with pytest.raises(UserError, match="401 Unauthorized") as error:
            run_stream(squares.build_predictor(FRAME_SIZE), url.replace("admin:", "admin:x"), tmp_path)
    assert PASSWORD not in "".join(traceback.format_exception(error.value))
    assert earlier_lines and (tmp_path / "predictions.jsonl").read_text() == earlier_lines


@pytest.mark.parametrize(
    "arguments",
    [["MODEL", "a.jpg", "URL"], ["URL", "a.jpg"], ["MODEL", "a.jpg", "--coco", "--batch", "URL"], ["MODEL", "xURL"]],
    ids=" ".join,
)
def test_usage_errors_have_no_password(arguments, tmp_path, capsys):
    with serve_responses() as url, suppress(SystemExit):
        arguments = [argument.replace("URL", url).replace("MODEL", str(MODEL)) for argument in arguments]
        assert main(["predict", *arguments, "--out", str(tmp_path)]) == 1
    errors = capsys.readouterr().err
    assert "error: " in errors and PASSWORD not in errors


def test_camera_index_is_read_for_a_duration(monkeypatch, table, tmp_path, capsys):
    pytest.importorskip("onnxruntime")
    events = []

    class MockCapture:
        def __init__(self, index):
            events.append(index)

        def get(self, property_id):
            return 50

        def read(self):
            time.sleep(0.02)
            return True, GROUND.render_frame(0)

        def release(self):
            events.append("released")

    monkeypatch.setattr(cv2, "VideoCapture", MockCapture)
    assert predict(MODEL, "2", tmp_path, duration=0.3, tile=0) == []
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {line["image"] for line in lines} == {"camera 2"} and lines[-1]["seconds"] < 0.3
    assert len(table(tmp_path / "counts.csv")) == len(lines)
    wait_until(lambda: events == [2, "released"])


@pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")
@pytest.mark.parametrize("stop", ["interrupt", "close_pipe"])
def test_stopped_command_writes_its_tables(stop, table, tmp_path):
    pytest.importorskip("onnxruntime")
    with serve_responses(send_motion_jpeg([0] * 10_000)) as url:
        script = "from agri_mm.cli import run_and_exit; run_and_exit()"
        command = [sys.executable, "-c", script, "predict", MODEL, url, "--track", "--tile=0", "--out", tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            first_line = json.loads(process.stdout.readline())
            if stop == "interrupt":
                process.send_signal(signal.SIGINT)
                assert all(map(json.loads, process.stdout))
            else:
                process.stdout.close()
            assert process.wait(60) == 0, process.stderr.read()
    assert int(table(tmp_path / "counts.csv")[0]["frame"]) == first_line["frame"]
    assert (tmp_path / "tracks.csv").exists()
