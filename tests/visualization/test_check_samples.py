import numpy as np
from PIL import Image

from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.visualization.boxes import compute_class_colour
from agri_mm.visualization.check import build_box_sample_sections, build_target_sample_sections
from agri_mm.visualization.page import EmbeddedImage
from tests.fixtures.outlines import build_rectangles


def build_dataset(directory, label_names, labels_by_image):
    path = directory / "image.png"
    Image.new("RGB", (40, 20)).save(path)
    records = [
        ImageRecord(name=str(index), path=path, size=(40, 20), group=str(index), **labels)
        for index, labels in enumerate(labels_by_image)
    ]
    source = DataSource(directory)
    return DatasetIndex(records=records, label_names=label_names, source=source, format="", listed_count=len(records))


def test_box_samples_include_the_only_image_of_a_class(tmp_path):
    boxes = np.array([[2, 2, 12, 12], [20, 2, 30, 12]], np.float32)
    is_ignored = np.array([False, True])
    # Every image has an ignore region of the rare class, but only image 7 has an instance of it.
    labels_by_image = [
        dict(instances=Instances(boxes=boxes, labels=np.array([int(index == 7), 1]), is_ignored=is_ignored))
        for index in range(200)
    ]
    (section,) = build_box_sample_sections(build_dataset(tmp_path, ("common", "rare"), labels_by_image), 64)
    captions = {image.caption for image in section.blocks}
    assert len(captions) == 12 and "7" in captions


def test_samples_show_scaled_outlines_and_stems(tmp_path, monkeypatch):
    monkeypatch.setattr(EmbeddedImage, "from_array", lambda pixels, *_: pixels)
    instances = build_rectangles([[20, 8, 36, 18]], [0], [[24, 12]])
    (section,) = build_box_sample_sections(build_dataset(tmp_path, ("crop",), [dict(instances=instances)]), 160)
    (pixels,) = section.blocks
    assert pixels[48, 96].tolist() == [255] * 3
    np.testing.assert_allclose(pixels[60, 130], np.divide(compute_class_colour(0), 4), atol=1)


def test_target_samples_are_sorted_by_the_first_target(tmp_path):
    labels_by_image = [dict(targets=np.array(values)) for values in ([3.0, 1], [1.0, np.nan], [2.0, 9])]
    distributions, samples = build_target_sample_sections(build_dataset(tmp_path, ("leaf", "root"), labels_by_image))
    assert len(distributions.blocks) == 2
    assert [image.caption for image in samples.blocks] == [
        "1: leaf 1.000, root undefined",
        "2: leaf 2.000, root 9.000",
        "0: leaf 3.000, root 1.000",
    ]
