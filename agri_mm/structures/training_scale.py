"""The scale of a detector's training images."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True, kw_only=True)
class TrainingScale:
    """What a detector was trained on, in the pixels of its training images.

    Attributes:
        image_size: The median width and height.
        max_pixel_count: The area of the largest image.
        object_side: The median side of the labelled boxes, as the root of their area.
        resolution: Metres per pixel, if it is known.
        min_pixel_count: The area of the smallest image, if it is stored.
        texture_levels: The 5th and 25th percentiles of the images' `measure_texture_level`, if they are stored.
        aspect_ratio_range: The lowest and the highest width over height, if they are stored.
        brightness: The images' median `measure_brightness`, as a fraction of white, if it is stored.
    """

    image_size: tuple[int, int]
    max_pixel_count: int
    object_side: float | None = None
    resolution: float | None = None
    min_pixel_count: int | None = None
    texture_levels: Sequence[float] | None = None
    aspect_ratio_range: Sequence[float] | None = None
    brightness: float | None = None

    def to_stored(self) -> dict[str, Any]:
        return {
            "image_size": list(self.image_size),
            "max_pixels": self.max_pixel_count,
            "object_side": self.object_side,
            "resolution": self.resolution,
            "min_pixels": self.min_pixel_count,
            "texture": self.texture_levels,
            "aspect_ratios": self.aspect_ratio_range,
            "brightness": self.brightness,
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        width, height = stored["image_size"]
        return cls(
            image_size=(width, height),
            max_pixel_count=stored["max_pixels"],
            object_side=stored["object_side"],
            resolution=stored["resolution"],
            min_pixel_count=stored.get("min_pixels"),
            texture_levels=stored.get("texture"),
            aspect_ratio_range=stored.get("aspect_ratios"),
            brightness=stored.get("brightness"),
        )
