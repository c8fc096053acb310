import gc
import os

import pytest
import torch

import agri_mm.registry  # noqa: F401
from agri_mm.datasets.generated_field import write_field
from agri_mm.utils.device import DEVICE_VARIABLE

pytest_plugins = ["tests.fixtures.detection", "tests.fixtures.regression", "tests.fixtures.squares"]
os.environ["AGRI_MM_GRAPH_CACHE"] = "0"  # An export for each test model is slow. See tests/apis/test_graph_cache.py.
os.environ.setdefault("ONEDNN_MAX_CPU_ISA", "AVX2")  # So that tests train in float32 on every processor.
os.environ.setdefault(DEVICE_VARIABLE, "cpu")  # Expected values are the CPU's. tests/gpu selects its own device.


@pytest.fixture(scope="session", autouse=True)
def isolate_cache(tmp_path_factory):
    os.environ["AGRI_MM_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module", autouse=True)
def freeze_imported_objects():
    """Exclude the libraries' millions of objects from garbage collection, which MMEngine runs for every dataset."""
    gc.collect()
    gc.freeze()


def pytest_unconfigure():
    gc.unfreeze()  # Triton's bindings report frozen objects as leaks.


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


@pytest.fixture(scope="session")
def field(tmp_path_factory):
    """A generated COCO dataset of 8 training and 4 validation images. Copy it before changing it."""
    return write_field(tmp_path_factory.mktemp("field"), train=8, val=4, size=(96, 64))


@pytest.fixture(scope="session")
def outlined_field(tmp_path_factory):
    """As `field`, with outlines and stems."""
    directory = tmp_path_factory.mktemp("outlined_field")
    return write_field(directory, train=8, val=4, size=(96, 64), with_masks=True, with_stems=True)


@pytest.fixture(scope="session")
def tiny_config(tmp_path_factory):
    """nano at 64 px for two epochs."""
    from agri_mm.config.loading import find_config

    path = tmp_path_factory.mktemp("config") / "tiny.py"
    path.write_text(f"""
_base_ = {find_config("rt_bmtr/nano").resolve().as_posix()!r}
_base_.val_dataloader.dataset.pipeline[1].update(scale=(64, 64))
model = dict(bbox_head=dict(num_queries=20))
train_dataloader = dict(dataset=dict(min_length=0))
train_cfg = dict(max_epochs=2, val_interval=1)
""")
    return path


@pytest.fixture
def make_batch():
    """make_batch([3, 0], class_count, (height, width)) -> images, and samples with that many random boxes each.

    Each has a triangular mask, and a stem in its corner.
    """
    from mmdet.structures import DetDataSample
    from mmdet.structures.mask import PolygonMasks
    from mmengine.structures import InstanceData

    def build_batch(instance_counts, class_count, shape=(128, 128)):
        size = torch.tensor(shape[::-1])
        samples = []
        for count in instance_counts:
            corner = torch.rand(count, 2) * 0.6 * size
            boxes = torch.cat([corner, corner + (0.05 + 0.3 * torch.rand(count, 2)) * size], dim=1)
            meta = dict(img_shape=shape, ori_shape=shape, batch_input_shape=shape, pad_shape=shape, scale_factor=(1, 1))
            instances = InstanceData(bboxes=boxes, labels=torch.randint(class_count, (count,)))
            instances.stems = boxes[:, :2]
            instances.masks = PolygonMasks([[box[[0, 1, 2, 1, 2, 3]]] for box in boxes.numpy()], *shape)
            samples.append(DetDataSample(metainfo=meta, gt_instances=instances))
        return torch.rand(len(instance_counts), 3, *shape), samples

    return build_batch
