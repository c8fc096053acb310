"""A detector's results for Python callers."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.image_inputs import ImageInput, iterate_image_inputs, load_image_input
from agri_mm.fileio.images import read_image_size
from agri_mm.geo.outlines import compute_mask_bounds, measure_areas, measure_covered_areas
from agri_mm.geo.positions import get_stems
from agri_mm.inference.frames import get_image_size
from agri_mm.inference.results.notebook import MAX_IMAGE_COUNT, render_image, render_table
from agri_mm.inference.shape_columns import ShapeColumns
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import rasterize_polygons
from agri_mm.utils.imports import import_extra
from agri_mm.visualization.boxes import draw_boxes


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class DetectionResult(Instances):
    """The predictions for one image. Indexing and `filter_by_score` return a `DetectionResult` too.

    Attributes:
        classes: The model's class names, which `labels` index.
        image_name: The image's path, or an array's index in the call.
        source: The image's path or array. None for an array from an iterator, which is not kept in memory.
        image_options: How to read `source`.
        image_size: Width and height. By default those of `source`.
        frame: For video: the frame's index, from 0.
        seconds: For video: the frame's timestamp.
        plant_counts: For tracked video: the number of plants of each class so far.
    """

    classes: Sequence[str] = ()
    image_name: str = ""
    source: ImageInput | None = None
    image_options: ImageOptions | None = None
    image_size: tuple[int, int] | None = None
    frame: int | None = None
    seconds: float | None = None
    plant_counts: dict[str, int] | None = None

    @classmethod
    def from_instances(cls, instances: Instances, **attributes: Any) -> Self:
        """Add `attributes`, which are fields of this class, to `instances`."""
        return cls(**{field.name: getattr(instances, field.name) for field in fields(Instances)}, **attributes)

    @property
    def class_names(self) -> list[str]:
        """The class name of each instance."""
        return [self.classes[label] for label in self.labels]

    @property
    def counts(self) -> dict[str, int]:
        """The number of instances of each of the model's classes."""
        return dict(zip(self.classes, np.bincount(self.labels, minlength=len(self.classes)).tolist(), strict=True))

    @property
    def stems(self) -> np.ndarray | None:
        """The (n, 2) x and y of each stem, or None if the model predicts none."""
        return None if self.keypoints is None and len(self) else get_stems(self)

    @property
    def areas(self) -> np.ndarray | None:
        """The square pixels of each mask, or None if the model predicts none."""
        return None if self.masks is None and len(self) else measure_areas(self)

    @property
    def cover(self) -> dict[str, float] | None:
        """The fraction of the image under each class's masks, `uncounted` included. None without a mask model."""
        rows = self.collect_cover_rows()
        if not len(rows):
            return dict.fromkeys(self.classes, 0.0)
        if rows.masks is None:
            return None
        fractions = measure_covered_areas(rows, len(self.classes)) / math.prod(self._get_image_size())
        return dict(zip(self.classes, fractions.tolist(), strict=True))

    def to_bitmaps(self) -> np.ndarray:
        """Return the masks as a boolean array (n, height, width).

        Raises:
            UserError: If the model predicts no masks.
        """
        size = self._get_image_size()
        bitmaps = np.zeros((len(self), *size[::-1]), bool)
        if not len(self):
            return bitmaps
        if self.masks is None:
            raise UserError(f"The result of {self.image_name} has no masks. Predict with a model that has a mask head.")
        bounds = np.nan_to_num(compute_mask_bounds(self.masks))
        starts, stops = (
            np.floor(bounds[:, :2]).clip(0, size).astype(int),
            np.ceil(bounds[:, 2:]).clip(0, size).astype(int),
        )
        for bitmap, polygons, start, stop in zip(bitmaps, self.masks, starts, stops, strict=True):
            if (stop > start).all():
                window = rasterize_polygons([polygon - start for polygon in polygons], stop - start)
                bitmap[start[1] : stop[1], start[0] : stop[0]] = window
        return bitmaps

    def plot(self, image: ImageInput | None = None) -> np.ndarray:
        """Draw the boxes or outlines, the stems, the scores or track ids, and a legend.

        Args:
            image: What to draw on. The default is the image that was predicted.

        Returns:
            A new RGB uint8 array (height, width, 3).

        Raises:
            UserError: If the image cannot be read, or came from an iterator and `image` is not given.
        """
        source = self.source if image is None else next(iterate_image_inputs(image))
        if source is None:
            raise UserError(f"Image {self.image_name} came from an iterator and was not kept. Call plot(image).")
        pixels = load_image_input(source, self.image_options or ImageOptions())
        return draw_boxes(
            pixels,
            self.boxes,
            self.labels,
            self.classes,
            self.scores,
            self.track_ids,
            masks=self.masks,
            keypoints=self.keypoints,
        )

    def to_pandas(self) -> Any:
        """Return a `pandas.DataFrame` with a row for each instance, and the columns of predictions.csv."""
        return _build_data_frame([self])

    def to_supervision(self) -> Any:
        """Return a `supervision.Detections`, with any masks, `data["class_name"]` and any stems in `data["stem"]`.

        Raises:
            UserError: If supervision is not installed.
        """
        data = {"class_name": np.array(self.class_names, str)}
        if self.keypoints is not None:
            data["stem"] = get_stems(self)
        return import_extra("supervision", "supervision").Detections(
            xyxy=self.boxes.astype(np.float32),
            confidence=self.get_scores().astype(np.float32),
            class_id=self.labels.astype(int),
            tracker_id=None if self.track_ids is None else np.where(self.track_ids > 0, self.track_ids, -1),
            mask=None if self.masks is None else self.to_bitmaps(),
            data=data,
        )

    def __repr__(self) -> str:
        return f"<DetectionResult {self._format_caption()}>"

    def _repr_html_(self) -> str:
        try:
            pixels = self.plot()
        except UserError:
            pixels = None
        return render_image(pixels, self._format_caption())

    def _get_image_size(self) -> tuple[int, int]:
        if self.image_size:
            return self.image_size
        if self.source is None:
            raise UserError(f"Image {self.image_name} came from an iterator, so its size is unknown. Pass a list.")
        return get_image_size(self.source) if isinstance(self.source, np.ndarray) else read_image_size(self.source)

    def _format_caption(self) -> str:
        name = self.image_name if self.frame is None else f"{self.image_name}, frame {self.frame}"
        counts = ", ".join(f"{class_name} {count}" for class_name, count in self.counts.items() if count)
        return f"{name}: {counts or 'no instance'}"


class DetectionResults(list[DetectionResult]):
    """A list with one `DetectionResult` for each image."""

    def to_pandas(self) -> Any:
        """Return a `pandas.DataFrame` with a row for each instance of every image."""
        return _build_data_frame(self)

    def plot(self, image: ImageInput | None = None) -> np.ndarray:
        """Call `DetectionResult.plot` for the only image. With several images, raise a `UserError`."""
        return self._get_only_result("plot").plot(image)

    def to_supervision(self) -> Any:
        """Call `DetectionResult.to_supervision` for the only image. With several images, raise a `UserError`."""
        return self._get_only_result("to_supervision").to_supervision()

    def _get_only_result(self, method_name: str) -> DetectionResult:
        if len(self) != 1:
            raise UserError(f"These results are of {len(self)} images. Select one: results[0].{method_name}().")
        return self[0]

    def _repr_html_(self) -> str:
        figures = "".join(result._repr_html_() for result in self[:MAX_IMAGE_COUNT])
        if len(self) <= 1:
            return figures
        rows = ([result.image_name, *result.counts.values()] for result in self)
        return figures + render_table(["image", *self[0].classes], rows, len(self))


def _build_data_frame(results: Sequence[DetectionResult]) -> Any:
    import pandas as pd

    def repeat_attribute(get_value: Callable[[DetectionResult], object]) -> list:
        return [get_value(result) for result in results for _ in range(len(result))]

    instances = Instances.concatenate([*results, Instances.create_empty()])
    columns = {
        "image": pd.Series(repeat_attribute(lambda result: result.image_name), dtype=str),
        "class": pd.Series([name for result in results for name in result.class_names], dtype=str),
        "score": instances.get_scores(),
        **dict(zip(("x0", "y0", "x1", "y1"), instances.boxes.T, strict=True)),
    }
    if any(result.frame is not None for result in results):
        columns["frame"] = repeat_attribute(lambda result: result.frame)
        columns["seconds"] = repeat_attribute(lambda result: result.seconds)
    if instances.track_ids is not None:
        columns["track"] = pd.Series(instances.track_ids, dtype="Int64").mask(instances.track_ids == 0)
    shapes = ShapeColumns(has_masks=instances.masks is not None, has_stems=instances.keypoints is not None)
    columns.update(zip(shapes.names, shapes.compute_values(instances).T, strict=True))
    return pd.DataFrame(columns)
