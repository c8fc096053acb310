"""Predict the images of the `label` command, and choose those that are worth labelling."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from tqdm import tqdm

from agri_mm.annotations.digests import SplitByDigest, get_splits_by_digest
from agri_mm.annotations.groups import assign_groups
from agri_mm.annotations.image_validation import validate_images
from agri_mm.errors import UserError
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame, zip_predictions
from agri_mm.inference.selection import CANDIDATE_SCORE_RATIO, compute_descriptor, compute_uncertainty, rank_images
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.source import DataSource
from agri_mm.utils.iterators import map_in_threads
from agri_mm.utils.messages import format_truncated_list


@dataclass
class Prelabeller:
    """Runs a detector on image files. `failures` collects a message for each file that cannot be read."""

    predictor: DetectionPredictor
    image_options: ImageOptions
    failures: list[str] = field(default_factory=list)

    def predict_records(self, paths_by_name: Mapping[str, Path]) -> list[ImageRecord]:
        """Return a record with the predictions for each readable image."""
        return [record for record, _ in self._iterate_results(self.predictor, paths_by_name)]

    def select_images(
        self, paths_by_name: Mapping[str, Path], count: int, labelled_paths: Sequence[Path], known: SplitByDigest
    ) -> list[tuple[str, float, float]]:
        """Return the name, uncertainty and distance of up to `count` images, the most useful first.

        Args:
            paths_by_name: The candidates. Those whose digest is in `known` count as labelled.
            count: The most images to select.
            labelled_paths: Further labelled images.
            known: The images of the model's training run.

        Raises:
            UserError: If no image can be read, or all are labelled or near-duplicates of labelled ones.
        """
        extra_paths_by_name = {str(path.absolute()): path for path in labelled_paths}
        threshold = self.predictor.score_thr
        predictor = self.predictor.replace_score_thr(CANDIDATE_SCORE_RATIO * threshold)
        readable_paths = {}
        uncertainties = []
        descriptors = []
        for record, frame in self._iterate_results(predictor, {**paths_by_name, **extra_paths_by_name}):
            instances = record.get_instances()
            readable_paths[record.name] = record.path
            uncertainties.append(compute_uncertainty(instances, threshold))
            descriptors.append(compute_descriptor(frame.get_image(), instances, len(predictor.classes)))

        names = list(readable_paths)
        labelled_names = extra_paths_by_name.keys() | get_splits_by_digest(known, readable_paths).keys()
        is_labelled = np.array([name in labelled_names for name in names])
        options = self.image_options
        source = DataSource("", bands=options.bands, white=options.white, default_bands=options.default_bands)
        duplicate_pairs = validate_images(list(readable_paths.values()), source).duplicate_pairs
        groups = assign_groups(names, duplicate_pairs=duplicate_pairs)
        ranking = rank_images(np.array(uncertainties), np.array(descriptors), groups, is_labelled, count)
        if not ranking:
            raise UserError(
                "--select has no candidate: every image is labelled, or a near-duplicate of a labelled one."
            )
        return [(names[index], uncertainties[index], distance) for index, distance in ranking]

    def _iterate_results(
        self, predictor: DetectionPredictor, paths_by_name: Mapping[str, Path]
    ) -> Iterator[tuple[ImageRecord, Frame]]:
        errors: list[str] = []

        def read_frame(name: str) -> Frame | None:
            try:
                return predictor.load_frame(paths_by_name[name], self.image_options, name)
            except UserError as error:
                errors.append(str(error))
                return None

        batch_size = predictor.options.batch
        frames = filter(None, map_in_threads(read_frame, paths_by_name, batch_size, batch_size))
        results = zip_predictions(predictor.predict_frames, frames)
        progress = tqdm(results, total=len(paths_by_name), unit="image", delay=2, disable=None, leave=False)
        for frame, predictions in progress:
            instances = predictions[compute_areas(predictions.boxes) > 0]
            path = paths_by_name[frame.name]
            yield ImageRecord(name=frame.name, path=path, size=frame.size, group=frame.name, instances=instances), frame
        if len(errors) == len(paths_by_name):
            raise UserError("No image can be read:\n  " + format_truncated_list(sorted(errors), 10, "\n  "))
        self.failures += sorted(errors)
