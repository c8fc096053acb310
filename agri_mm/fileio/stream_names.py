"""Recognizing cameras and stream URLs among the inputs, and naming them without their credentials."""

import re
from pathlib import Path

# `pathlib` reduces the two slashes to one.
_URL_PATTERN = re.compile(r"(?P<scheme>[a-z][a-z0-9+]+):/(?P<second_slash>/)?(?P<rest>.*)", re.IGNORECASE | re.DOTALL)
_CAMERA_PATTERN = re.compile(r"\d{1,3}|/dev/video\d+|/dev/v4l/.+", re.ASCII)
_HOST_PATTERN = re.compile(r"([\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.IGNORECASE)


def is_camera(source: object) -> bool:
    """Return whether `source` is a camera's index or device. A file or directory with that name takes precedence."""
    text = str(source)
    if isinstance(source, Path) and text.isdigit():
        return False
    is_file_name = isinstance(source, str) and (Path(text[:255]).is_file() or Path(text[:255]).is_dir())
    return bool(_CAMERA_PATTERN.fullmatch(text)) and not is_file_name


def is_url(source: object) -> bool:
    return bool(_URL_PATTERN.fullmatch(str(source)))


def is_stream(source: object) -> bool:
    return is_url(source) or is_camera(source)


def normalize_url(source: object) -> tuple[str, str]:
    """Return the scheme of the URL `source` in lower case, and what follows its slashes."""
    match = _URL_PATTERN.fullmatch(str(source))
    assert match is not None
    return match["scheme"].lower(), match["rest"]


def build_stream_name(source: object) -> str:
    """Return a name that is safe to show: of a URL only the scheme, host and port.

    Cameras also take passwords and keys in the path and the query. Where an unescaped character makes the host
    ambiguous, it is left out too.
    """
    if not is_url(source):
        return f"camera {source}"
    scheme, rest = normalize_url(source)
    authority, *_ = re.split("[/?#]", rest, maxsplit=1)
    host = authority.rpartition("@")[2]
    is_ambiguous = "@" in rest[len(authority) :] or not _HOST_PATTERN.fullmatch(host)
    return f"{scheme} stream" if is_ambiguous else f"{scheme}://{host}"
