"""What a run is, and the files in its directory, which is OUT/DATASET/MODEL MINUTES SEED."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Literal, Self

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_json

SPEC_FILE = "spec.json"
EPOCHS_FILE = "epochs.txt"  # Written when training has finished.
RESULT_FILE = "result.json"  # With LATENCY_FILE, all that the report reads.
LATENCY_FILE = "latency.json"  # In the dataset's directory.


@dataclass(frozen=True)
class Model:
    """What is trained.

    Attributes:
        name: Its name in the report.
        kind: The library that trains it.
        config: Our config, or an architecture or a checkpoint of Ultralytics.
        start: Our `--from`, or the pretrained peer's state dict.
        options: KEY=VALUE for our `--cfg-options`, or for Ultralytics' `train`.
    """

    name: str
    kind: Literal["ours", "yolo", "rtdetr"]
    config: str
    start: str | None = None
    options: list[str] = field(default_factory=list)

    def substitute_dataset(self, dataset_name: str) -> Self:
        start = self.start and self.start.replace("{dataset}", dataset_name)
        options = [option.replace("{dataset}", dataset_name) for option in self.options]
        return replace(self, start=start, options=options)

    def validate_files(self) -> None:
        """Require the weights to exist. Ultralytics would try to download missing ones."""
        for path in self.start, self.config if self.config.endswith((".pt", ".py")) else None:
            if path and not Path(path).exists():
                raise UserError(f"{path} does not exist, and the model {self.name} needs it. Correct the path.")


def build_model(
    config: str, arguments: Sequence[str] = (), name: str | None = None, shared_options: Sequence[str] = ()
) -> Model:
    """Return the model for a MODEL of the command line with its KEY=VALUE `arguments`. Ours add `shared_options`."""
    name = name or Path(config).stem
    if "/" in name:
        raise UserError(f"The model name {name} has a slash, and it names a directory. Choose another.")
    if malformed_arguments := [argument for argument in arguments if "=" not in argument]:
        raise UserError(f"--variant {name} has the argument {malformed_arguments[0]!r}. Pass KEY=VALUE.")
    values = dict(argument.split("=", 1) for argument in arguments)
    start = values.pop("from", None)
    options = [f"{key}={value}" for key, value in values.items()]
    if config == "rtdetr":
        if arguments:
            raise UserError(f"--variant {name} passes {arguments[0]} to rtdetr, which has no settings. Omit it.")
        return Model(name, "rtdetr", config)
    if config.endswith(".pt") or (config.startswith("yolo") and not config.endswith(".py")):
        return Model(name, "yolo", config, start, options)
    is_path = "/" in config or config.endswith(".py")
    return Model(name, "ours", config if is_path else f"rt_bmtr/{config}", start, [*shared_options, *options])


@dataclass(frozen=True, kw_only=True)
class RunSpec:
    """One training of one model on one dataset.

    Attributes:
        is_hold_out: Whether the scored images are cut from the training split, with `group_pattern` kept together.
        train_image_count: The size of the subset to train on, or None for all training images.
    """

    model: Model
    data_path: str
    minutes: float
    seed: int
    is_hold_out: bool = False
    group_pattern: str | None = None
    train_image_count: int | None = None

    @classmethod
    def from_stored(cls, stored: dict) -> Self:
        return cls(**stored | {"model": Model(**stored["model"])})

    @classmethod
    def read(cls, run_directory: Path) -> Self:
        return cls.from_stored(json.loads((run_directory / SPEC_FILE).read_text()))

    @property
    def dataset_name(self) -> str:
        return Path(self.data_path).name

    @property
    def protocol(self) -> str:
        """How the images differ from the dataset's own split, as a suffix of its name."""
        subset_suffix = f", {self.train_image_count} training images" if self.train_image_count else ""
        return subset_suffix + (", hold-out" if self.is_hold_out else "")

    @property
    def experiment(self) -> str:
        """The name that the seeds share."""
        return f"{self.model.name} {self.minutes:g}"

    def prepare_directory(self, output_directory: Path) -> Path:
        """Write the spec into the run's directory, and return that.

        Raises:
            UserError: If the directory holds a model that was trained with another spec.
        """
        directory = output_directory / (self.dataset_name + self.protocol) / f"{self.experiment} {self.seed}"
        is_trained = (directory / EPOCHS_FILE).exists() or (directory / RESULT_FILE).exists()
        if is_trained and (directory / SPEC_FILE).exists():
            previous = replace(self.read(directory), data_path=self.data_path)  # The data may have moved.
            if previous != self:
                raise UserError(f"{directory} holds a run of {previous}. Use another --variant NAME or --out.")
        write_json(directory / SPEC_FILE, asdict(self))
        return directory
