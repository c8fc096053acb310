"""Options of the image reader, apart from it so that commands can parse them on an install whose OpenCV is broken."""

import math
from dataclasses import dataclass

from agri_mm.errors import UserError


@dataclass(frozen=True)
class ImageOptions:
    """How to turn a file that is not 8-bit RGB into that.

    Attributes:
        bands: The red, green and blue bands, counted from 1. They apply to every file.
        white: The value that becomes 255 in an image of more than 8 bits. It applies to every such file.
        default_bands: A model's stored `bands`. They apply to files that do not declare their own colours.
        default_white: A model's stored `white`, or that of a whole input. It applies only to values that fit it.
        training_brightness: That of a model's training images, as a fraction of white. Dim values are stretched to it.
    """

    bands: tuple[int, int, int] | None = None
    white: float | None = None
    default_bands: tuple[int, int, int] | None = None
    default_white: float | None = None
    training_brightness: float | None = None

    def __post_init__(self) -> None:
        for name in ("bands", "default_bands"):
            if (bands := getattr(self, name)) is not None:
                if len(bands) != 3 or min(bands) < 1:
                    raise UserError(f"--bands needs red, green and blue, counted from 1, not {tuple(bands)}.")
                object.__setattr__(self, name, tuple(bands))
        for white in (self.white, self.default_white):
            if white is not None and not 0 < white < math.inf:
                raise UserError(f"--white must be above 0, not {white}.")
