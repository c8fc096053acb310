"""Reading a camera or a network stream as it arrives. No message or exception holds more of a URL than its host."""

import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.stream_names import build_stream_name, is_url, normalize_url
from agri_mm.fileio.video import DEFAULT_FRAME_RATE, build_frame_converter, import_av

SCHEMES = "rtsp", "rtsps", "rtmp", "rtmps", "http", "https", "tcp", "udp", "rtp", "srt"
_OPEN_TIMEOUT_SECONDS = 10
_READ_TIMEOUT_SECONDS = 5
_RETRY_INTERVAL_SECONDS = 0.25
_POLL_INTERVAL_SECONDS = 0.1
_MAX_FRAME_RATE = 240  # Some streams state their clock rate instead.
_OPTIONS = {"analyzeduration": "500000"}  # FFmpeg would otherwise examine 5 s of a stream before its first frame.
_RTSP_OPTIONS = {"rtsp_flags": "prefer_tcp"}  # UDP loses packets when the machine is busy.


class _ReceivedFrame(NamedTuple):
    frame_index: int
    seconds: float
    convert_to_rgb: Callable[[], np.ndarray]  # Deferred, since a late frame is never converted.


class StreamReader:
    """Iterates once over `(frame_index, seconds, rgb)`. Call `check_complete` afterwards.

    A background thread receives the frames, and each iteration gets the newest. So a slow consumer skips frames and
    never lags. `frame_index` counts the skipped frames too, and `seconds` runs from the arrival of the first frame.
    A URL of a finite file is read whole instead, and timed by its frame rate.

    Args:
        source: A camera's index or device, or a URL.
        reconnect_timeout: For how many seconds to reopen a lost source.
        duration: After how many seconds to stop.

    Attributes:
        name: The source without its credentials.
        frame_rate: The frames per second that the source states, once a frame has been read.
        dropped_count: The number of skipped frames so far.

    Raises:
        UserError: If the scheme is not supported, or, when iterating, if no frame can be read at all.
    """

    def __init__(self, source: object, reconnect_timeout: float, duration: float | None = None) -> None:
        self.name = build_stream_name(source)
        self.frame_rate = float(DEFAULT_FRAME_RATE)
        self.dropped_count = 0
        self._read_connection: Callable[[], Generator[_ReceivedFrame, None, None]]
        if is_url(source):
            scheme, rest = normalize_url(source)
            if scheme not in SCHEMES:
                raise UserError(f"{self.name}: the scheme is not supported. Pass a URL of {', '.join(SCHEMES)}.")
            import_av()
            self._read_connection = partial(self._read_url, f"{scheme}://{rest}")
        else:
            self._read_connection = partial(self._read_camera, str(source))
        self._reconnect_timeout = reconnect_timeout
        self._duration = duration
        self._is_recording = False
        self._received_count = 0
        self._start_time = 0.0
        self._failure: str | None = None
        self._condition = threading.Condition()
        self._latest_frame: _ReceivedFrame | None = None
        self._is_stopped = False

    def __iter__(self) -> Iterator[tuple[int, float, np.ndarray]]:
        thread = threading.Thread(target=self._receive_frames, daemon=True)
        thread.start()
        try:
            while frame := self._take_frame(thread):
                yield frame.frame_index, frame.seconds, frame.convert_to_rgb()
        finally:
            self.stop_reading()
            thread.join(1)  # A blocked read ends at its own timeout.
        if not self._received_count:
            self.check_complete()

    def stop_reading(self) -> None:
        """End the iteration after the current frame. A signal handler or another thread may call this."""
        self._is_stopped = True

    def check_complete(self) -> None:
        """Raise a `UserError` if the iteration ended because the source was lost."""
        if self._failure:
            raise UserError(self._failure)

    def _take_frame(self, thread: threading.Thread) -> _ReceivedFrame | None:
        with self._condition:
            while self._latest_frame is None and thread.is_alive() and not self._is_past_end():
                self._condition.wait(_POLL_INTERVAL_SECONDS)
            frame, self._latest_frame = self._latest_frame, None
            self._condition.notify()
        return None if self._is_past_end(frame) else frame

    def _is_past_end(self, frame: _ReceivedFrame | None = None) -> bool:
        is_live = self._received_count and not self._is_recording
        seconds = frame.seconds if frame else time.monotonic() - self._start_time if is_live else 0
        return self._is_stopped or (self._duration is not None and seconds >= self._duration)

    def _receive_frames(self) -> None:
        lost_time = None
        while not self._is_stopped:
            reason = "it ended"
            try:
                with closing(self._read_connection()) as frames:
                    for frame in frames:
                        if self._is_stopped:
                            return
                        if lost_time is not None:
                            print(f"{self.name}: reconnected.", file=sys.stderr)
                            lost_time = None
                        self._publish_frame(frame)
                if self._is_recording and self._received_count:
                    return
            except Exception as error:
                reason = getattr(error, "strerror", None) or type(error).__name__  # `str(error)` holds the URL.
            if self._is_stopped:
                return
            if not self._received_count:
                self._failure = (
                    f"{self.name} cannot be read: {reason}. Check that it is connected and not in use, and check a "
                    "URL's address, user name and password. Percent-encode any / ? # or @ in the last two."
                )
                return
            if lost_time is None:
                lost_time = time.monotonic()
                print(f"{self.name} was lost: {reason}. Reconnecting.", file=sys.stderr)
            if time.monotonic() - lost_time >= self._reconnect_timeout:
                self._failure = (
                    f"{self.name} was lost, and did not return within --reconnect-timeout={self._reconnect_timeout:g} "
                    f"seconds: {reason}. The results cover the frames until then."
                )
                return
            time.sleep(_RETRY_INTERVAL_SECONDS)

    def _publish_frame(self, frame: _ReceivedFrame) -> None:
        with self._condition:
            while self._is_recording and self._latest_frame is not None and not self._is_stopped:
                self._condition.wait(_POLL_INTERVAL_SECONDS)
            self.dropped_count += self._latest_frame is not None
            self._latest_frame = frame
            self._received_count += 1
            self._condition.notify()

    def _stamp_live_frame(self, convert_to_rgb: Callable[[], np.ndarray]) -> _ReceivedFrame:
        now = time.monotonic()
        if not self._received_count:
            self._start_time = now
        return _ReceivedFrame(self._received_count, now - self._start_time, convert_to_rgb)

    def _set_frame_rate(self, rate: float | None) -> None:
        if rate and 0 < rate <= _MAX_FRAME_RATE:
            self.frame_rate = float(rate)

    def _read_camera(self, device: str) -> Generator[_ReceivedFrame, None, None]:
        capture = cv2.VideoCapture(int(device)) if device.isdigit() else cv2.VideoCapture(device)
        try:
            self._set_frame_rate(capture.get(cv2.CAP_PROP_FPS))
            while True:
                has_frame, bgr = capture.read()
                if not has_frame:
                    raise OSError(0, "it gives no frame")
                yield self._stamp_live_frame(partial(cv2.cvtColor, bgr, cv2.COLOR_BGR2RGB))
        finally:
            capture.release()

    def _read_url(self, url: str) -> Generator[_ReceivedFrame, None, None]:
        av = import_av()
        convert_frame = build_frame_converter()
        timeouts = _OPEN_TIMEOUT_SECONDS, _READ_TIMEOUT_SECONDS
        options = _OPTIONS | (_RTSP_OPTIONS if url.startswith("rtsp") else {})
        with av.open(url, container_options=options, timeout=timeouts) as container:
            if not container.streams.video:
                raise OSError(0, "it has no video")
            stream = container.streams.video[0]
            self._set_frame_rate(stream.average_rate or stream.guessed_rate)
            if not self._received_count:
                # The size of a live HLS stream is that of its playlist.
                self._is_recording = bool(container.duration or (container.size and container.format.name != "hls"))
            frame_index = 0
            for packet in container.demux(stream):
                try:
                    frames = packet.decode()
                except av.InvalidDataError:  # Decoding recovers at the next key frame.
                    continue
                for frame in frames:
                    if not self._is_recording:
                        yield self._stamp_live_frame(partial(convert_frame, frame))
                    elif frame_index >= self._received_count:  # After reconnecting, a recording starts again.
                        yield _ReceivedFrame(frame_index, frame_index / self.frame_rate, partial(convert_frame, frame))
                    frame_index += 1
