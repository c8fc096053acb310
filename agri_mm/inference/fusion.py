"""Combining the predictions of an ensemble's members."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from agri_mm.geo.outlines import clip_masks
from agri_mm.structures.boxes import compute_ious
from agri_mm.structures.instances import Instances


def fuse_member_predictions(member_predictions: Sequence[Instances]) -> Instances:
    """Fuse the members' top-class predictions for one image. A single member's are returned unchanged."""
    if len(member_predictions) == 1:
        return member_predictions[0]
    return fuse_boxes([predictions.select_top_class() for predictions in member_predictions])


def fuse_boxes(member_predictions: Sequence[Instances], iou_threshold: float = 0.55) -> Instances:
    """Cluster overlapping boxes, with at most one from each member, and reduce each cluster to one instance.

    The box and the keypoints are the score-weighted mean. The score is the best class's mean over all members, with
    zero for a member that is not in the cluster. Other fields are those of the cluster's highest-scoring row, whose
    mask is clipped to the fused box.
    """
    candidates = Instances.concatenate(member_predictions)
    member_count = len(member_predictions)
    if member_count == 1 or not len(candidates):
        return candidates

    member_indices = np.repeat(np.arange(member_count), [len(predictions) for predictions in member_predictions])
    clusters = _cluster_boxes(candidates, member_indices, iou_threshold)
    boxes, scores, labels = [], [], []
    for rows in clusters:
        cluster_scores = candidates.get_scores()[rows]
        score_by_class = np.bincount(candidates.labels[rows], cluster_scores)
        boxes.append(np.average(candidates.boxes[rows], axis=0, weights=cluster_scores + 1e-9))
        scores.append(score_by_class.max() / member_count)
        labels.append(score_by_class.argmax())
    best_candidates = candidates[[rows[0] for rows in clusters]]
    fused = replace(best_candidates, boxes=np.array(boxes), scores=np.array(scores), labels=np.array(labels))
    if candidates.keypoints is not None:
        keypoints = [_average_keypoints(candidates.keypoints[rows], candidates.get_scores()[rows]) for rows in clusters]
        fused = replace(fused, keypoints=np.array(keypoints))
    return clip_masks(fused, fused.boxes)


def _average_keypoints(keypoints: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """(members, points, 2) -> (points, 2), over the members that have each point."""
    weights = np.isfinite(keypoints) * (scores[:, None, None] + 1e-9)
    with np.errstate(invalid="ignore"):
        return np.nansum(keypoints * weights, axis=0) / weights.sum(axis=0)


def _cluster_boxes(candidates: Instances, member_indices: np.ndarray, iou_threshold: float) -> list[np.ndarray]:
    """Return the rows of each cluster, starting with its highest-scoring row."""
    scores = candidates.get_scores()
    is_unassigned = np.ones(len(candidates), bool)
    clusters = []
    for best_row in np.argsort(-scores, kind="stable"):
        if not is_unassigned[best_row]:
            continue
        (ious,) = compute_ious(candidates.boxes[[best_row]], candidates.boxes)
        is_other_member = member_indices != member_indices[best_row]
        matches = np.flatnonzero(is_unassigned & (ious > iou_threshold) & is_other_member)
        matches = matches[np.argsort(-scores[matches], kind="stable")]
        _, first_of_each_member = np.unique(member_indices[matches], return_index=True)
        rows = np.append(best_row, matches[first_of_each_member])
        is_unassigned[rows] = False
        clusters.append(rows)
    return clusters
