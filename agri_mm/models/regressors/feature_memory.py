"""A process-wide memory of a frozen backbone's features, so that a training step touches no pixels."""

from collections.abc import Hashable

from agri_mm.models.heads.feature_batch import CompactFeatures

MAX_BYTES = 2 * 2**30


class FeatureMemory:
    """The features of one backbone by image key. It stops growing at `MAX_BYTES`; the disk cache serves the rest."""

    def __init__(self) -> None:
        self._backbone_key: Hashable = None
        self._entries: dict[Hashable, CompactFeatures] = {}
        self._byte_count = 0

    def select_backbone(self, backbone_key: Hashable) -> None:
        """Discard the entries, unless they belong to the backbone that `backbone_key` identifies."""
        if backbone_key != self._backbone_key:
            self.clear()
            self._backbone_key = backbone_key

    def get(self, image_key: Hashable) -> CompactFeatures | None:
        return self._entries.get(image_key)

    def put(self, image_key: Hashable, features: CompactFeatures) -> None:
        if self._byte_count + features.patches.nbytes <= MAX_BYTES:
            self._entries[image_key] = features
            self._byte_count += features.patches.nbytes

    def clear(self) -> None:
        self._entries.clear()
        self._byte_count = 0


#: Shared by the folds of a cross-validation, which each build their own model.
FEATURE_MEMORY = FeatureMemory()
