"""Ranking a detector's queries, for the PyTorch heads and for exports alike."""

import numpy as np


def select_top_queries(scores: np.ndarray, max_per_img: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the best `max_per_img` pairs of query and class in `scores` (queries, classes), in descending order.

    Returns:
        For each pair: the query's index, the label, and whether that label is the query's best class.
    """
    flat_indices = np.argsort(-scores, axis=None, kind="stable")[:max_per_img]
    query_indices, labels = np.divmod(flat_indices, scores.shape[1])
    return query_indices, labels, labels == scores.argmax(axis=1)[query_indices]
