"""The unit of input to a predictor, and the interface of predictors."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol, Self

import numpy as np

from agri_mm.structures.instances import Instances

if TYPE_CHECKING:
    from agri_mm.geo.georeference import Georeference
    from agri_mm.geo.raster import RasterOverview

_MAX_MAP_PIXELS = 50_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class OrthomosaicOverview:
    """Subsampled copies of an orthomosaic, which is too large to hold in memory.

    Attributes:
        image: The RGB pixels.
        map_image: The RGB pixels in more detail, for the HTML map.
        valid_mask: 1 where the orthomosaic has data.
        scale: The number of file pixels in one working pixel, in x and y. The overviews' steps are working pixels.
    """

    image: "RasterOverview"
    map_image: "RasterOverview"
    valid_mask: "RasterOverview"
    scale: np.ndarray

    @property
    def map_pixel_size(self) -> np.ndarray:
        """The number of file pixels in one pixel of `map_image`, in x and y."""
        return self.scale * self.map_image.step


@dataclass(frozen=True, slots=True, kw_only=True)
class Frame:
    """An image, one frame of a video, or an orthomosaic.

    Attributes:
        name: The input's name in result files.
        size: Upright width and height. Predictions are in these pixels.
        image: (height, width, 3) RGB uint8, possibly smaller than `size`. None for an orthomosaic, and after
            `drop_pixels`.
        index: For video: the frame's index, from 0.
        seconds: For video: the frame's timestamp.
        frame_rate: For video: frames per second.
        ground_transform: For a tracked frame that was located: the 3x3 transform to the first frame's pixels.
        segment: For such a frame: a number from 1, which rises whenever the camera's motion is lost.
        is_blurred: For such a frame: whether it has strong motion blur.
        plant_counts: For a tracked frame: the number of plants of each class so far.
        georeference: For an orthomosaic that has a coordinate system.
        data_fraction: For an orthomosaic: the fraction of its pixels that have data.
        overview: For an orthomosaic, until `drop_pixels`.
    """

    name: str
    size: tuple[int, int]
    image: np.ndarray | None = None
    index: int | None = None
    seconds: float | None = None
    frame_rate: float | None = None
    ground_transform: np.ndarray | None = None
    segment: int | None = None
    is_blurred: bool | None = None
    plant_counts: list[int] | None = None
    georeference: "Georeference | None" = None
    data_fraction: float | None = None
    overview: OrthomosaicOverview | None = None

    @classmethod
    def from_image(cls, name: str, image: np.ndarray) -> Self:
        return cls(name=name, size=get_image_size(image), image=image)

    def get_image(self) -> np.ndarray:
        if self.image is None:
            raise ValueError(f"The frame {self.name!r} has no image: it is an orthomosaic, or its pixels were dropped.")
        return self.image

    @property
    def is_reduced(self) -> bool:
        """Whether `image` has fewer pixels than the file."""
        return self.image is not None and get_image_size(self.image) != tuple(self.size)

    def scale_to_size(self, instances: Instances) -> Instances:
        """Convert `instances` from the pixels of `image` to those of `size`."""
        return (
            instances.scale(*np.divide(self.size, get_image_size(self.get_image()))) if self.is_reduced else instances
        )

    def scale_to_image(self, instances: Instances) -> Instances:
        """Invert `scale_to_size`."""
        return instances.scale(*np.divide(get_image_size(self.get_image()), self.size))

    def drop_pixels(self) -> Self:
        """Return a copy that is small enough to store or to send to another process."""
        return replace(self, image=None, overview=None)


class Predictor[Prediction](Protocol):
    """A model with its preprocessing and postprocessing."""

    def predict_frames(self, frames: Iterable[Frame]) -> Iterator[Prediction]:
        """Yield one prediction for each frame, in order, reading only a bounded number of frames ahead."""


def compute_map_step(size: Sequence[int]) -> int:
    """Return the subsampling step that keeps the image of an HTML map small enough for a browser."""
    return math.ceil(math.sqrt(math.prod(size) / _MAX_MAP_PIXELS))


def get_image_size(image: np.ndarray) -> tuple[int, int]:
    """Return the width and height."""
    return image.shape[1], image.shape[0]


def zip_predictions[Item, Prediction](
    predict: Callable[[Iterator[Item]], Iterable[Prediction]], items: Iterable[Item]
) -> Iterator[tuple[Item, Prediction]]:
    """Yield each item with its prediction, keeping only the items that `predict` has read ahead."""
    # `itertools.tee` frees items in blocks of dozens, which is too many for images.
    pending: deque[Item] = deque()

    def record_items() -> Iterator[Item]:
        for item in items:
            pending.append(item)
            yield item

    for prediction in predict(record_items()):
        yield pending.popleft(), prediction
