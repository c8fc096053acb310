"""COCO's AP of resampled images, from matches that are computed once."""

from collections.abc import Sequence

import numpy as np

from agri_mm.evaluation.functional.matching import compute_max_detections, run_coco_matching
from agri_mm.structures.instances import Instances


class ResampledAP:
    """Compute the AP that `COCOeval` gives for a dataset of the selected images, with the top class of each box.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        class_names: The names that the labels of both index.
        mask_image_sizes: The width and height of each image, for the AP of masks instead of boxes.
    """

    def __init__(
        self,
        ground_truths: Sequence[Instances],
        predictions: Sequence[Instances],
        class_names: Sequence[str],
        mask_image_sizes: Sequence[Sequence[int]] | None = None,
    ) -> None:
        evaluation = run_coco_matching(
            ground_truths,
            [instances.select_top_class() for instances in predictions],
            len(class_names),
            max_detections=compute_max_detections(ground_truths),
            all_ious=True,
            all_areas=False,
            mask_image_sizes=mask_image_sizes,
        )
        self._image_count = len(ground_truths)
        self._recall_thresholds = evaluation.params.recThrs
        self._matches_by_class = {}
        for label, class_name in enumerate(class_names):
            results = [result for result in evaluation.evalImgs if result and result["category_id"] == label]
            if results:
                self._matches_by_class[class_name] = _RankedMatches(results, self._image_count)

    def __call__(self, image_indices: np.ndarray) -> dict[str, float]:
        """Return "AP", "AP50", "AP75" and "AP/CLASS", where defined. `image_indices` may repeat an image."""
        image_weights = np.bincount(image_indices, minlength=self._image_count)
        ap_by_class = {
            class_name: matches.compute_ap_by_iou(image_weights, self._recall_thresholds)
            for class_name, matches in self._matches_by_class.items()
            if matches.instance_counts @ image_weights
        }
        if not ap_by_class:
            return {}
        ap_by_iou = np.mean(list(ap_by_class.values()), axis=0)
        metrics = {"AP": ap_by_iou.mean(), "AP50": ap_by_iou[0], "AP75": ap_by_iou[5]}
        return metrics | {f"AP/{class_name}": float(np.mean(values)) for class_name, values in ap_by_class.items()}


class _RankedMatches:
    """The entries of `COCOeval.evalImgs` for one class, with the predictions in descending order of score."""

    def __init__(self, results: Sequence, image_count: int) -> None:
        image_indices = [result["image_id"] for result in results]
        instance_counts = [(result["gtIgnore"] == 0).sum() for result in results]
        self.instance_counts = np.bincount(image_indices, instance_counts, image_count)

        order = np.argsort(-np.concatenate([result["dtScores"] for result in results]), kind="stable")
        prediction_counts = [len(result["dtScores"]) for result in results]
        self.image_indices = np.repeat(image_indices, prediction_counts)[order]
        # (IoU thresholds, predictions)
        self.is_counted = ~np.hstack([result["dtIgnore"] for result in results]).astype(bool)[:, order]
        is_matched = np.hstack([result["dtMatches"] for result in results])[:, order] > 0
        self.true_positive_ranks = [np.flatnonzero(row) for row in self.is_counted & is_matched]

    def compute_ap_by_iou(self, image_weights: np.ndarray, recall_thresholds: np.ndarray) -> list[float]:
        instance_count = float(self.instance_counts @ image_weights)
        weights = image_weights[self.image_indices]
        ap_by_iou = []
        for is_counted, ranks in zip(self.is_counted, self.true_positive_ranks, strict=True):
            # Precision peaks only at true positives, so the curve is evaluated there.
            true_positive_counts = weights[ranks].cumsum()
            prediction_counts = (weights * is_counted).cumsum()[ranks]
            precision = true_positive_counts / np.maximum(prediction_counts, 1)
            envelope = np.maximum.accumulate(precision[::-1])[::-1]
            indices = np.searchsorted(true_positive_counts / instance_count, recall_thresholds)
            ap_by_iou.append(float(np.append(envelope, 0)[indices].mean()))
        return ap_by_iou
