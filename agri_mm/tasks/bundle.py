"""A stored model in any of its forms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from agri_mm.errors import UserError

if TYPE_CHECKING:
    from agri_mm.checkpoint.schema import Checkpoint
    from agri_mm.inference.backends import ExportedModel


@dataclass(frozen=True)
class ModelBundle:
    """A checkpoint, the ensemble of a cross-validation directory, or an export.

    Attributes:
        path: The file or directory as the user named it.
        members: The checkpoints. An export has none.
        export: The exported model, which runs in place of the members.
        calibration: An ensemble's prediction intervals, by target.
        ensemble_statistics: An ensemble's counterpart of a checkpoint's `statistics`.
        site_digests: Identify the images that `calibrate` used.
    """

    path: Path
    members: Sequence[Checkpoint] = ()
    export: ExportedModel | None = None
    calibration: Mapping[str, Any] | None = None
    ensemble_statistics: Mapping[str, Any] = field(default_factory=dict)
    site_digests: Sequence[str] = ()

    @classmethod
    def read(cls, path: Path) -> Self:
        """Open a stored model. An export imports neither torch nor MM."""
        from agri_mm.inference.backends import ExportedModel, is_export

        if is_export(path):
            return cls(path, export=ExportedModel(path))
        try:
            from agri_mm.checkpoint.ensemble import read_ensemble, read_members
        except ModuleNotFoundError as error:
            raise UserError(
                f"{path} needs {error.name}, which is not installed. Pass an export, such as model.onnx."
            ) from error
        ensemble = read_ensemble(path)
        if ensemble is None:
            return cls(path, read_members(path))
        return cls(path, read_members(path), None, ensemble.calibration, ensemble.statistics, ensemble.site_digests)

    @property
    def statistics(self) -> Mapping[str, Any]:
        """The statistics of an ensemble as a whole, or of a single checkpoint."""
        return self.ensemble_statistics or (self.members[0].statistics if len(self.members) == 1 else {})

    @property
    def training_brightness(self) -> float | None:
        """See `TrainingScale`. Regressors and older detectors have none."""
        stored = self.export.metadata["model"] if self.export else self.members[0].statistics
        return (stored.get("scale") or {}).get("brightness")

    @property
    def task_config(self) -> Mapping[str, Any]:
        """The stored config, for choosing the task."""
        return self.export.metadata["config"] if self.export else self.members[0].config

    @property
    def split_by_digest(self) -> Mapping[str, str]:
        """The split of each image of the model's run. In an ensemble, some member has trained on every image."""
        if self.export:
            return self.export.metadata["seen"]
        site_split = dict.fromkeys(self.site_digests, "train")
        if len(self.members) == 1:
            return self.members[0].split_by_digest | site_split
        return {digest: "train" for member in self.members for digest in member.split_by_digest} | site_split
