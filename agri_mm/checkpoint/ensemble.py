"""Reading and writing ensemble.json, the index of the models that `cross-validate` or `calibrate` wrote."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agri_mm.checkpoint.schema import ENSEMBLE_FILE, Checkpoint
from agri_mm.errors import UserError
from agri_mm.fileio.files import CALIBRATED_FORMAT_VERSION, check_format_version, choose_format_version, write_json


@dataclass(frozen=True)
class Ensemble:
    """The content of ensemble.json.

    Attributes:
        member_paths: The fold models, as POSIX paths relative to the directory.
        folds_hash: Identifies the assignment of images to folds.
        calibration: For regression: target name -> stored conformal calibration.
        statistics: For regression: the stored `RegressionStatistics`.
        site_digests: Identify the images that `calibrate` used.
    """

    member_paths: list[str]
    folds_hash: str
    calibration: Mapping[str, Any] | None = None
    statistics: Mapping[str, Any] = field(default_factory=dict)
    site_digests: Sequence[str] = ()


def read_ensemble(directory: Path) -> Ensemble | None:
    """Return the ensemble in `directory`, or None if there is no ensemble.json."""
    path = directory / ENSEMBLE_FILE
    if not path.is_file():
        return None
    try:
        stored = json.loads(path.read_bytes())
        check_format_version(stored.get("format_version"), path, CALIBRATED_FORMAT_VERSION)
        return Ensemble(
            stored["members"],
            stored.get("folds", ""),
            stored.get("calibration"),
            stored.get("statistics", {}),
            stored.get("site_digests", ()),
        )
    except (ValueError, AttributeError, KeyError) as error:
        raise UserError(f"{path} is damaged. Delete it, and repeat the command that wrote it.") from error


def write_ensemble(directory: Path, ensemble: Ensemble) -> None:
    """Write ensemble.json in `directory`."""
    version = choose_format_version(ensemble.statistics)
    stored = {"format_version": version, "members": ensemble.member_paths, "folds": ensemble.folds_hash}
    if ensemble.calibration is not None:
        stored["calibration"] = ensemble.calibration
    if ensemble.site_digests:
        stored["site_digests"] = ensemble.site_digests
    if ensemble.statistics:
        stored["statistics"] = ensemble.statistics
    write_json(directory / ENSEMBLE_FILE, stored)


def read_members(path: Path) -> list[Checkpoint]:
    """Read the fold models if `path` is a cross-validation directory, or else the single model at `path`."""
    ensemble = read_ensemble(path)
    if ensemble is None:
        return [Checkpoint.read(path)]
    return [Checkpoint.read(path / member_path) for member_path in ensemble.member_paths]
