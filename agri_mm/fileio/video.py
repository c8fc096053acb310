"""Reading and writing video frame by frame, with PyAV."""

import struct
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any
from uuid import UUID

import cv2
import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_atomically

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".flv", ".wmv", ".mpg", ".mpeg", ".mts", ".m2ts", ".ts"}
    | {".h264", ".264", ".h265", ".265", ".hevc"}
)

_RAW_FORMATS = "h264", "hevc"
_END_TIME_FORMATS = "matroska,webm", "asf"  # Their duration counts from timestamp 0, not from the first frame.
_TRANSPORT_PACKET_SIZES = 188, 192, 204
_ASF_FILE_PROPERTIES_GUID = UUID("8CABDCA1-A947-11CF-8EE4-00C00C205365").bytes_le
DEFAULT_FRAME_RATE = 25
_ROTATIONS_BY_DEGREES = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
_COLORSPACE_BT601 = 6  # FFmpeg's AVCOL_SPC_SMPTE170M. Players assume BT.709 for untagged HD video.


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


class VideoReader:
    """Iterates once over `(frame_index, seconds, rgb)`, with upright frames. Call `check_complete` afterwards.

    Attributes:
        frame_rate: The mean number of frames per second.
        frame_count: The number of frames that the file's header states or its duration implies, or 0.

    Raises:
        UserError: If `path` is not a video that can be decoded, or PyAV is not installed.
    """

    def __init__(self, path: Path) -> None:
        av = import_av()
        self.path = path
        message = f"{path} cannot be read as a video. Copy it again, or convert it to MP4."
        try:
            self._container = av.open(str(path.absolute()))
        except (av.FFmpegError, OSError) as error:
            raise UserError(message) from error
        streams = self._container.streams.video
        if not streams or streams[0].codec_context is None:
            self._container.close()
            raise UserError(message)
        self._stream = streams[0]
        self._stream.codec_context.thread_type = "AUTO"
        self._format_name = self._container.format.name
        self._start_seconds = float((self._stream.start_time or 0) * self._stream.time_base)
        # FFmpeg gives every raw stream an `average_rate` of 25.
        rate = self._stream.codec_context.framerate if self._format_name in _RAW_FORMATS else self._stream.average_rate
        self.frame_rate = float(rate or self._stream.guessed_rate or DEFAULT_FRAME_RATE)
        self.frame_count = self._get_stated_frame_count()
        self._decoded_count = 0
        self._has_decoding_error = False
        self._has_corrupt_data = False
        self._video_end_seconds = 0.0
        self._other_streams_end_seconds = 0.0

    def __iter__(self) -> Iterator[tuple[int, float, np.ndarray]]:
        convert_frame = build_frame_converter()
        with self._container:
            for frame_index, frame in enumerate(self._decode_frames()):
                seconds = self._get_seconds(frame)
                self._decoded_count += 1
                self._video_end_seconds = seconds + 1 / self.frame_rate
                yield frame_index, seconds, convert_frame(frame)

    def check_complete(self) -> None:
        """Raise a `UserError` if frames could not be decoded, the file is cut off, or too few were read.

        There is a tolerance, since some files state only a duration, and others count frames that are never shown.
        """
        end_seconds = max(self._video_end_seconds, self._other_streams_end_seconds)
        # A gap in the timestamps is a variable frame rate, unless the data is corrupt.
        covered_count = 0 if self._has_corrupt_data else end_seconds * self.frame_rate
        missing_count = self.frame_count - max(self._decoded_count, covered_count)
        tolerance = min(self.frame_rate, max(2, self.frame_count / 10))
        if not self._decoded_count or missing_count > tolerance or self._has_decoding_error or self._is_cut_off():
            total = f" of {self.frame_count}" if self.frame_count > self._decoded_count else ""
            raise UserError(
                f"{self.path} is truncated or damaged: {self._decoded_count}{total} frames were read. Copy it again."
            )

    def _is_cut_off(self) -> bool:
        """Detect truncation in the formats for which FFmpeg derives the duration from the data that remains."""
        if self._format_name == "mpegts":
            return all(self.path.stat().st_size % size for size in _TRANSPORT_PACKET_SIZES)
        if self._format_name == "asf":
            return self.path.stat().st_size < _read_asf_file_size(self.path)
        return self._format_name == "mpeg" and self._has_corrupt_data

    def _get_stated_frame_count(self) -> int:
        stream = self._stream
        if stream.duration:
            duration_seconds = stream.duration * float(stream.time_base)
        else:
            duration_seconds = (self._container.duration or 0) / import_av().time_base
        if self._format_name in _END_TIME_FORMATS and duration_seconds > self._start_seconds:
            duration_seconds -= self._start_seconds
        count_from_duration = max(0, round(duration_seconds * self.frame_rate))
        if stream.frames and "mp4" in self._format_name:
            # `frames` includes those that an edit list trims, and the duration does not.
            return min(stream.frames, count_from_duration)
        return stream.frames or count_from_duration

    def _get_seconds(self, frame: Any) -> float:
        timestamp = frame.best_effort_timestamp
        if timestamp is None:
            return self._video_end_seconds
        return float((timestamp - (self._stream.start_time or 0)) * self._stream.time_base)

    def _decode_frames(self) -> Iterator[Any]:
        """Yield every frame that can be decoded. Damaged packets are skipped, and `check_complete` judges the rest."""
        av = import_av()
        # Without a frame count, the stated duration is that of the longest stream, which may be the audio.
        streams = [self._stream] if self._stream.frames else list(self._container.streams)
        with suppress(av.FFmpegError):
            for packet in self._container.demux(streams):
                if packet.stream.index == self._stream.index:
                    yield from self._decode_packet(packet)
                elif packet.pts is not None:
                    end_seconds = (packet.pts + (packet.duration or 0)) * float(packet.time_base) - self._start_seconds
                    self._other_streams_end_seconds = max(self._other_streams_end_seconds, end_seconds)

    def _decode_packet(self, packet: Any) -> list[Any]:
        try:
            frames = packet.decode()
        except import_av().FFmpegError:
            # A stream that was cut between key frames starts with packets that no player can show.
            self._has_decoding_error |= self._decoded_count > 0
            return []
        self._has_corrupt_data |= packet.is_corrupt or any(frame.is_corrupt for frame in frames)
        return frames


def build_frame_converter() -> Callable[[Any], np.ndarray]:
    """Return a function from a PyAV frame to its upright RGB pixels."""
    # One reformatter for all frames, since each frame's own would initialize swscale again.
    reformatter = import_av().video.reformatter.VideoReformatter()

    def convert_frame(frame: Any) -> np.ndarray:
        rgb = reformatter.reformat(frame, format="rgb24").to_ndarray()
        if (rotation := _ROTATIONS_BY_DEGREES.get(frame.rotation % 360)) is not None:
            rgb = cv2.rotate(rgb, rotation)
        return np.ascontiguousarray(rgb)

    return convert_frame


def _read_asf_file_size(path: Path) -> int:
    """Return the size that the header of a WMV file states, or 0 if it was written as a stream."""
    with path.open("rb") as file:
        _, _, properties = file.read(1 << 16).partition(_ASF_FILE_PROPERTIES_GUID)
    layout = struct.Struct("<24xQ40xI")
    file_size, flags = layout.unpack(properties[: layout.size].ljust(layout.size, b"\0"))
    is_broadcast = flags & 1
    return 0 if is_broadcast else file_size


@contextmanager
def open_video_writer(path: Path, frame_rate: float) -> Iterator[Callable[[np.ndarray], None]]:
    """Yield a function that appends an RGB frame to an H.264 MP4 file.

    The file appears when the block succeeds, unless no frame was written. An odd width or height is padded by one
    pixel, as yuv420p requires.

    Raises:
        UserError: If the file cannot be written, or PyAV is not installed.
    """
    av = import_av()
    stream = None
    with ExitStack() as resources:

        def write_frame(rgb: np.ndarray) -> None:
            nonlocal stream
            height, width = rgb.shape[:2]
            if height % 2 or width % 2:
                rgb = cv2.copyMakeBorder(rgb, 0, height % 2, 0, width % 2, cv2.BORDER_REPLICATE)
            # OpenCV converts to BT.601. Leaving that to swscale makes writing about 50% slower.
            frame = av.VideoFrame.from_numpy_buffer(cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420), format="yuv420p")
            with _convert_write_errors(path):
                if stream is None:
                    stream = resources.enter_context(_open_h264_stream(path, frame_rate, frame.width, frame.height))
                stream.container.mux(stream.encode(frame))

        yield write_frame
        with _convert_write_errors(path):
            resources.close()


@contextmanager
def _open_h264_stream(path: Path, frame_rate: float, width: int, height: int) -> Iterator[Any]:
    av = import_av()
    with write_atomically(path.absolute()) as temporary_path:
        container = av.open(str(temporary_path), "w", format="mp4", options={"movflags": "faststart"})
        try:
            rate = Fraction(frame_rate).limit_denominator(1001)
            stream = container.add_stream("libx264", rate=rate, options={"preset": "ultrafast"})
            encoder = stream.codec_context
            encoder.width = width
            encoder.height = height
            encoder.pix_fmt = "yuv420p"
            encoder.colorspace = _COLORSPACE_BT601
            yield stream
            container.mux(stream.encode())
        except BaseException:
            with suppress(av.FFmpegError, OSError):  # Closing fails again after a failed write, and would mask it.
                container.close()
            raise
        container.close()


@contextmanager
def _convert_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (import_av().FFmpegError, OSError) as error:
        raise UserError(
            f"{path} cannot be written as a video: {error.strerror}. Add --no-pictures to write only the tables."
        ) from error


def import_av() -> Any:
    """Return PyAV, or raise a `UserError` that says how to install it."""
    try:
        import av
    except ImportError as error:
        raise UserError(f"Video needs PyAV, which cannot be imported ({error}). Run: pip install av") from error
    return av
