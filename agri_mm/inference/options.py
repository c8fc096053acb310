"""The options of the `predict` command."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from agri_mm.errors import UserError
from agri_mm.structures.image_options import ImageOptions

_RATE_OPTIONS = "buffer", "boundary", "min_zone", "skip_unknown"
_MAX_RATE = 100_000  # Litres per hectare. ISOXML's 32-bit values end at 214,748.
_MAX_ZONE_LENGTH = 100  # Metres.
MAP_OPTIONS = ("weeds", "cell", "spray_above", "min_recall", "resolution", "rate", *_RATE_OPTIONS, "rows", "min_gap")
NEEDS_WEEDS = "needs --weeds, the classes that the spray map counts"
STREAM_OPTIONS = ("duration", "reconnect_timeout")
DETECTOR_OPTIONS = ("score_thr", "tile", "scale", "pixel_size", "full_size", "coco", "track", *MAP_OPTIONS)


@dataclass(frozen=True)
class PredictOptions:
    """Each field is named after its flag. None stands for the value that the model was trained or validated with.

    Attributes:
        score_thr: The lowest score to report.
        tile: The tile side in image pixels, or 0 to disable tiling.
        pictures: Whether to write visualizations.
        full_size: Whether to decode and draw a large JPEG at its full size, although the network sees it smaller.
        coco: Whether to write predictions.json.
        track: Whether to count each plant of a video or a stream once, and write tracks.csv.
        duration: The seconds after which to stop reading a stream.
        reconnect_timeout: For how many seconds to reopen a lost stream.
        batch: The number of images in a forward pass.
        bands: See `ImageOptions`.
        white: See `ImageOptions`.
        depth: A directory of sensor depth maps.
        weeds: The classes that an orthomosaic's spray map counts.
        cell: The side of the cells of the spray map and of the cover map, in metres.
        spray_above: The density above which a cell is treated, in weeds per square metre.
        min_recall: The fraction of validation weeds that the spray map's score threshold must find.
        rate: Litres per hectare in the treated zones of a prescription.
        buffer: Metres to treat around each weed. None for a default that depends on the kind of input.
        boundary: A vector file with the field's outline.
        min_zone: The smallest width of a treated zone and of a gap between zones, in metres.
        skip_unknown: Whether the prescription leaves unknown cells untreated.
        plots: A vector file with a polygon for each plot.
        rows: The classes that are planted in rows. Empty for the most frequent class outside `weeds`.
        min_gap: The distance between neighbours in a row above which it is a gap, in metres.
        resolution: Metres per pixel of the training images, which orthomosaics are matched to.
        pixel_size: Metres per pixel of the inputs without a georeference, for cover in square metres.
        scale: How many times larger objects are in the input than in the training images, in pixels.
        area: The ground area of a regressor's image in square metres, for results per hectare.
        by: The table columns by which a regressor's samples are grouped, for means and their differences.
        sample: The table columns that join the images of one sample.
        extrapolate: Whether a regressor gives numbers for images far outside its training images.
        overwrite: Whether to replace files in the output directory that `predict` did not write.
        resume: Whether to continue an interrupted run in the output directory.
        launcher: How the processes of a distributed run were started, or "none".

    Raises:
        UserError: If a value is out of range, or `spray_above` is given without `weeds`.
    """

    score_thr: float | None = None
    tile: int | None = None
    pictures: bool = True
    full_size: bool = False
    coco: bool = False
    batch: int = 4
    bands: tuple[int, int, int] | None = None
    white: float | None = None
    depth: Path | None = None
    weeds: Sequence[str] | None = None
    cell: float = 1.0
    spray_above: float = 0.0
    min_recall: float = 0.9
    rate: float | None = None
    buffer: float | None = None
    boundary: Path | None = None
    min_zone: float | None = None
    skip_unknown: bool = False
    plots: Path | None = None
    rows: Sequence[str] | None = None
    min_gap: float | None = None
    resolution: float | None = None
    scale: float | None = None
    area: float | None = None
    overwrite: bool = False
    resume: bool = False
    launcher: str = "none"
    by: Sequence[str] | None = None
    sample: Sequence[str] | None = None
    extrapolate: bool = False
    track: bool = False
    duration: float | None = None
    reconnect_timeout: float = 30.0
    pixel_size: float | None = None

    def __post_init__(self) -> None:
        for name in ("weeds", "by", "sample"):
            if isinstance(getattr(self, name), str):
                object.__setattr__(self, name, [getattr(self, name)])
        self._check_option("score_thr", not isinstance(self.score_thr, Mapping), "one score, or use `load_model`")
        self._check_option("score_thr", self.score_thr is None or 0 <= self.score_thr <= 1, "a score from 0 to 1")
        self._check_option("tile", not self.tile or self.tile >= 32, "at least 32 pixels, or 0 to disable tiling")
        self._check_option("duration", self.duration is None or self.duration > 0, "seconds, above 0")
        self._check_option("reconnect_timeout", self.reconnect_timeout >= 0, "seconds, at least 0, or inf")
        self._check_option("batch", self.batch >= 1, "a number of images, at least 1")
        self._check_option("cell", 0 < self.cell < math.inf, "the side of a cell in metres, above 0")
        self._check_option("spray_above", 0 <= self.spray_above < math.inf, "weeds per square metre, at least 0")
        self._check_option("min_recall", 0 < self.min_recall <= 1, "a fraction above 0, at most 1")
        units = dict(
            resolution="metres per pixel", pixel_size="metres per pixel", scale="a ratio", area="square metres"
        )
        for name, expected in units.items():
            value = getattr(self, name)
            self._check_option(name, value is None or 0 < value < math.inf, f"{expected}, above 0")
        ImageOptions(self.bands, self.white)  # Validates both.
        if self.scale and self.resolution:
            raise UserError("Pass --scale or --resolution, not both.")
        if not self.weeds:
            self.reject_options(["spray_above", "min_recall"], NEEDS_WEEDS)
        self._check_field_options()

    @property
    def image_overrides(self) -> dict[str, Any]:
        """The `ImageOptions` arguments that were given."""
        return {name: value for name, value in (("bands", self.bands), ("white", self.white)) if value is not None}

    @property
    def layer_paths(self) -> list[Path]:
        """The vector files that the run reads."""
        from agri_mm.geo.vector import list_layer_files  # It imports NumPy, which `--help` does not need.

        return [file for path in (self.plots, self.boundary) if path for file in list_layer_files(Path(path))]

    def reject_options(self, names: Sequence[str], reason: str) -> None:
        """Raise a `UserError` with `reason` if any option in `names` was given, since it would have no effect."""
        for option in fields(self):
            if option.name in names and getattr(self, option.name) != option.default:
                raise UserError(f"{_format_flag(option.name)} {reason}.")

    def _check_field_options(self) -> None:
        if isinstance(self.rows, str):
            object.__setattr__(self, "rows", [self.rows])
        is_rate_valid = self.rate is None or 0.001 <= self.rate <= _MAX_RATE
        self._check_option("rate", is_rate_valid, f"litres per hectare, from 0.001 to {_MAX_RATE:,}")
        for name in "buffer", "min_zone", "min_gap":
            value = getattr(self, name)
            self._check_option(name, value is None or 0 <= value <= _MAX_ZONE_LENGTH, f"0 to {_MAX_ZONE_LENGTH} metres")
        if not self.weeds:
            self.reject_options(["rate"], "needs --weeds, the classes to treat")
        if self.rate is None:
            self.reject_options(_RATE_OPTIONS, "needs --rate, the litres per hectare of the prescription")
        if self.rows is None:
            self.reject_options(["min_gap"], "needs --rows")

    def _check_option(self, name: str, is_valid: bool, expected: str) -> None:
        if not is_valid:
            raise UserError(f"{_format_flag(name)} is {getattr(self, name)}. Pass {expected}.")


def _format_flag(name: str) -> str:
    return "--" + name.replace("_", "-")
