"""Wrappers that put a journal between a regressor's members and `RegressionPredictor.predict_infos`.

A run makes two passes over all images. The first stores what the journal lacks, and the second averages the stored
predictions. So a resumed run gives the result of an unbroken one, and one image's error costs no other its row.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.regression_images import ImageInfo
from agri_mm.inference.pipeline.failures import FailureLog, predict_separately
from agri_mm.inference.pipeline.journal import Journal
from agri_mm.inference.regression import MemberPrediction, RegressionMember

type _Network = Callable[[Sequence[Any]], Sequence[MemberPrediction]]


class StoredMember:
    """A member whose predictions are read from `journal`. Each image's info needs a `journal_key`."""

    def __init__(self, member: RegressionMember, member_index: int, journal: Journal) -> None:
        self.member = member
        self.member_index = member_index
        self.journal = journal
        self.path = member.path
        self.loader_options = member.loader_options
        self.settings = member.settings

    def is_pending(self, info: ImageInfo) -> bool:
        """Return whether this member is assigned to the image, and has not predicted it."""
        return self.member_index in info["member_indices"] and not self.has_prediction(info)

    def has_prediction(self, info: ImageInfo) -> bool:
        return self._get_key(info) in self.journal.entries

    def preprocess(self, info: ImageInfo) -> Any:
        if not self.has_prediction(info):
            raise UserError(f"{info['img_path']} has no prediction.")
        return next(self.journal.entries[self._get_key(info)].read_records())

    def build_network(self) -> _Network:
        return list

    def load_model_input(self, info: ImageInfo) -> np.ndarray:
        return self.member.load_model_input(info)

    def extract_features(self, info: ImageInfo) -> np.ndarray:
        return self.member.extract_features(info)

    def _get_key(self, info: ImageInfo) -> str:
        return f"{self.member_index} {info['journal_key']}"


class StoringMember(StoredMember):
    """A member that adds its predictions to `journal`, and returns empty ones. Each info also needs a `position`."""

    def __init__(self, member: RegressionMember, member_index: int, journal: Journal, failures: FailureLog) -> None:
        super().__init__(member, member_index, journal)
        self.failures = failures

    def preprocess(self, info: ImageInfo) -> tuple[ImageInfo, Any]:
        """Return `info` with the member's sample, or with None if the image is finished or unreadable."""
        if not self.has_prediction(info):
            with self.failures.catch_error(info["position"], Path(info["img_path"])):
                return info, self.member.preprocess(info)
        return info, None

    def build_network(self) -> _Network:
        return partial(self._store_batch, self.member.build_network())

    def _store_batch(self, network: _Network, batch: Sequence[tuple[ImageInfo, Any]]) -> list[MemberPrediction]:
        def predict_batch(items: Iterator[tuple[ImageInfo, Any]]) -> Sequence[MemberPrediction]:
            samples = [sample for _, sample in items]
            return network(samples) if samples else []

        items = [(info, sample) for info, sample in batch if sample is not None]
        for (info, _), prediction in predict_separately(predict_batch, items):
            if isinstance(prediction, Exception):
                self.failures.add_error(info["position"], Path(info["img_path"]), prediction)
            else:
                self.journal.append_entry(self._get_key(info), [prediction])
        return [({}, ())] * len(batch)
