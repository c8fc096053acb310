import pytest
import torch

from agri_mm.models.heads.feature_batch import CompactFeatures, FeatureBatch
from agri_mm.models.heads.regression import average_feature_maps, project_patches
from agri_mm.models.regressors.feature_memory import FeatureMemory


@pytest.mark.parametrize("constant_rows", [[], [1], [0, 1, 2]])
def test_batch_equals_the_dense_feature_maps(constant_rows):
    features = torch.randn(3, 6, 2, 8)
    features[constant_rows, 3:] = features[constant_rows, 3:, :1, :1]
    views = features.chunk(2, dim=3)
    batch = FeatureBatch(list(map(CompactFeatures.from_feature_map, features)), 2, torch.device("cpu"))
    weight = torch.randn(3, 4, 6)
    assert [len(image.patches) for image in batch.images] == [3 if row in constant_rows else 6 for row in range(3)]
    torch.testing.assert_close(list(batch), list(views))
    torch.testing.assert_close(average_feature_maps(batch), features.mean(dim=(2, 3)))
    torch.testing.assert_close(project_patches(batch, weight), torch.einsum("boc,bchw->bohw", weight, features))


def test_memory_is_bounded_and_holds_one_backbone(monkeypatch):
    features = CompactFeatures.from_feature_map(torch.randn(2, 5, 5))
    monkeypatch.setattr("agri_mm.models.regressors.feature_memory.MAX_BYTES", 2 * features.patches.nbytes)
    memory = FeatureMemory()
    memory.select_backbone("first")
    for key in range(3):
        memory.put(key, features)
    memory.select_backbone("first")
    assert [memory.get(key) is features for key in range(3)] == [True, True, False]
    memory.select_backbone("second")
    assert memory.get(0) is None
