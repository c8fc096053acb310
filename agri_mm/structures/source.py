"""Where a user's dataset is, and how to read it."""

from collections.abc import Iterable
from dataclasses import dataclass

from agri_mm.errors import UserError
from agri_mm.structures.image_options import ImageOptions

UNLABELLED_CHOICES = ("background", "skip")


@dataclass(frozen=True)
class DataSource:
    """The data options of the command line. Configs hold it as a plain dict: `DataSource(**config)`.

    Attributes:
        path: A dataset's directory, an annotation file or a label table.
        targets: The table's columns to predict.
        group: What must stay in one split: a column, `folder`, or a pattern found in file names. With several,
            each combination of their values is a group.
        bands, white: See `ImageOptions`.
        unlabelled: What images without a label file are: `background` (bare soil) or `skip` (not labelled yet).
        sheets: The sheets of a workbook to read.
        default_bands, default_white, training_brightness: See `ImageOptions`. `test` sets them. They are never stored.
        extra_paths: Further detection datasets, which are merged with `path` by class name.
        score_model_labels: Whether model-labelled images may be validated and tested on.
    """

    path: str
    targets: tuple[str, ...] = ()
    group: str | tuple[str, ...] | None = None
    bands: tuple[int, int, int] | None = None
    white: float | None = None
    unlabelled: str | None = None
    sheets: tuple[str, ...] = ()
    default_bands: tuple[int, int, int] | None = None
    default_white: float | None = None
    extra_paths: tuple[str, ...] = ()
    score_model_labels: bool = False
    training_brightness: float | None = None

    def __post_init__(self) -> None:
        group_rules = tuple(dict.fromkeys(self.group_rules))
        if len(group_rules) > 1 and "none" in group_rules:
            raise UserError("--group none disables grouping, so it cannot be combined with another --group.")
        object.__setattr__(self, "path", str(self.path))
        object.__setattr__(self, "extra_paths", _convert_to_tuple(self.extra_paths))
        object.__setattr__(self, "targets", _convert_to_tuple(self.targets))
        object.__setattr__(self, "sheets", _convert_to_tuple(self.sheets))
        if not isinstance(self.group, str):  # A single rule is a string, as version 1 stores and hashes it.
            object.__setattr__(self, "group", group_rules[0] if len(group_rules) == 1 else group_rules or None)
        object.__setattr__(self, "bands", self.image_options.bands)
        if self.unlabelled not in (None, *UNLABELLED_CHOICES):
            raise UserError(f'--unlabelled is {" or ".join(UNLABELLED_CHOICES)}, not "{self.unlabelled}".')

    @property
    def paths(self) -> tuple[str, ...]:
        return self.path, *self.extra_paths

    @property
    def group_rules(self) -> tuple[str, ...]:
        return _convert_to_tuple(self.group or ())

    @property
    def image_options(self) -> ImageOptions:
        return ImageOptions(self.bands, self.white, self.default_bands, self.default_white, self.training_brightness)


def _convert_to_tuple(names: str | int | Iterable[str | int] | None) -> tuple[str, ...]:
    """Accept one name or several. --cfg-options parses a name such as 2024 as an integer."""
    return (str(names),) if isinstance(names, str | int) else tuple(map(str, names or ()))
