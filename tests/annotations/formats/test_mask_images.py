"""Datasets whose labels are images of class indices or colours."""

import cv2
import numpy as np
import pytest
from PIL import Image

from agri_mm.annotations.detection import NoLabelsError, read_detection_dataset
from agri_mm.errors import UserError
from agri_mm.structures.instances import ANY_CLASS
from agri_mm.structures.masks import rasterize_polygons
from agri_mm.structures.source import DataSource

SIZE = 96, 64
COLOURS = np.array([[0, 0, 0], [0, 255, 0], [255, 255, 0]], np.uint8)
LABELMAP = "# label:color_rgb:parts:actions\nbackground:0,0,0::\nsoy:0,255,0::\nweed:255,255,0::\n"
BOXES = [[4, 4, 30, 30], [70, 40, 96, 64], [39, 9, 62, 32]]


@pytest.fixture
def indices():
    """Two regions of class 1, the first with a hole, and a disc of class 2."""
    values = np.zeros(SIZE[::-1], np.uint8)
    values[4:30, 4:30] = values[40:, 70:] = 1
    values[12:20, 12:20] = 0
    return cv2.circle(values, (50, 20), 11, 2, -1)


def write_mask(writer, pixels, name="masks/a.png", image="images/a.jpg", palette=None, **options):
    if image:
        writer.write_image(image, SIZE)
    mask = Image.fromarray(pixels)
    if palette is not None:
        mask.putpalette(np.array(palette, np.uint8).tobytes())
    mask.save(writer.write_text(name, ""), **options)


def read_dataset(path, **options):
    return read_detection_dataset(DataSource(str(path)), **options)


def paint_classes(record):
    """Return the class mask of a record, with labels from 1."""
    values = np.zeros(record.size[::-1], np.uint8)
    for label, polygons in zip(record.instances.labels, record.instances.masks, strict=True):
        values[rasterize_polygons(polygons, record.size)] = label + 1
    return values


def write_rotated_image(writer, name, orientation, size):
    exif = Image.Exif()
    exif[0x112] = orientation
    writer.write_image(name, size, exif=exif)


@pytest.mark.parametrize(
    ("encoding", "class_file", "text"),
    [
        ("indices", "classes.txt", "background\nsoy\nweed\n"),
        ("indices", "classes.txt", "soy\nweed\n"),
        ("indices", "labels.txt", "__ignore__\n_background_\nsoy\nweed\n"),
        ("indices", "labelmap.txt", LABELMAP),
        ("indices", "data.yaml", "train: images\nnames: [soil, soy, weed]"),
        ("16-bit", "classes.txt", "300 soy\n600 weed"),
        ("palette", "_classes.csv", "Pixel Value, Class\n0, background\n1, soy\n2, weed"),
        ("reordered palette", "labelmap.txt", LABELMAP),
        ("colours", "labelmap.txt", LABELMAP),
        ("colours", "class_dict.csv", "name,r,g,b\nsoy,0,255,0\nweed,255,255,0"),
        ("transparent", "label_colors.txt", "0 255 0 soy\n255 255 0 weed"),
    ],
)
def test_components_become_exact_instances(writer, indices, encoding, class_file, text):
    transparent_colours = np.array([[9, 9, 9, 0], [0, 255, 0, 128], [255, 255, 0, 128]], np.uint8)
    pixels, palette = {
        "indices": (indices, None),
        "16-bit": (indices * np.uint16(300), None),
        "palette": (indices, COLOURS),
        "reordered palette": (2 - indices, COLOURS[::-1]),
        "colours": (COLOURS[indices], None),
        "transparent": (transparent_colours[indices], None),
    }[encoding]
    write_mask(writer, pixels, palette=palette)
    writer.write_text(class_file, text)
    dataset = read_dataset(writer.root)
    [record] = dataset.records
    assert (dataset.label_names, dataset.warnings) == (("soy", "weed"), [])
    assert record.instances.boxes.tolist() == BOXES
    assert (paint_classes(record) == indices).all()
    assert read_dataset(writer.root, boxes_only=True).records[0].instances.boxes.tolist() == BOXES


@pytest.mark.parametrize(
    ("levels", "class_names", "ignored_count"),
    [
        ([0, 255, 255], ("foreground",), 0),
        ([0, 65535, 65535], ("foreground",), 0),
        ([0, 128, 255], ("128", "255"), 0),
        ([0, 1, 255], ("1",), 1),
    ],
)
def test_255_is_void_only_beside_indices(writer, indices, levels, class_names, ignored_count):
    write_mask(writer, np.array(levels, np.min_scalar_type(max(levels)))[indices])
    dataset = read_dataset(writer.root)
    assert dataset.label_names == class_names
    assert (dataset.records[0].instances.labels == ANY_CLASS).sum() == ignored_count


def test_void_frame_does_not_ignore_what_it_surrounds(writer):
    values = np.pad(np.zeros((160, 256), np.uint8), 16, constant_values=255)
    values[90:100, 140:150] = 1
    write_mask(writer, values)
    instances = read_dataset(writer.root).records[0].instances
    is_ignored = np.zeros(values.shape, bool)
    for x0, y0, x1, y1 in (3 * instances.boxes[instances.is_ignored]).round().astype(int):
        is_ignored[y0:y1, x0:x1] = True
    assert is_ignored[values == 255].all()
    assert not is_ignored[40:-40, 40:-40].any()


def test_class_file_resolves_mixed_and_inverted_binary_masks(writer, indices):
    write_mask(writer, np.uint8([255, 0, 0])[indices])
    assert "If the masks are inverted" in read_dataset(writer.root).warnings[1]
    class_path = writer.write_text("classes.txt", "255 background\n0 plant")
    assert len(read_dataset(writer.root).records[0].instances) == 3
    class_path.unlink()
    write_mask(writer, indices.clip(0, 1), "masks/b.png", "images/b.jpg")
    with pytest.raises(UserError, match="may be the same class or void"):
        read_dataset(writer.root)
    writer.write_text("classes.txt", "1 plant\n255 plant")
    assert read_dataset(writer.root).label_names == ("plant",)


@pytest.mark.parametrize("seed", range(3))
def test_random_mask_gives_its_connected_components(writer, seed):
    values = (np.random.default_rng(seed).random((16, 24)) < 0.35).repeat(4, axis=0).repeat(4, axis=1).astype(np.uint8)
    write_mask(writer, values)
    [record] = read_dataset(writer.root).records
    statistics = cv2.connectedComponentsWithStats(values, connectivity=8)[2]
    areas = [rasterize_polygons(mask, SIZE).sum() for mask in record.instances.masks]
    assert sorted(areas) == sorted(statistics[1:, cv2.CC_STAT_AREA])
    assert (paint_classes(record) == values).all()


def test_palettes_that_differ_are_read_as_colours(writer, indices):
    write_mask(writer, indices, palette=COLOURS)
    write_mask(writer, 2 - indices, "masks/b.png", "images/b.jpg", palette=COLOURS[::-1])
    dataset = read_dataset(writer.root)
    assert dataset.label_names == ("#00ff00", "#ffff00")
    assert all((paint_classes(record) == indices).all() for record in dataset.records)


def write_voc_masks(writer):
    """Two instances that touch, the second in two parts, with a void margin."""
    instance_ids = np.zeros(SIZE[::-1], np.uint8)
    instance_ids[7:33, 7:53] = 255
    instance_ids[10:30, 10:30] = 1
    instance_ids[10:30, 30:50] = instance_ids[40:50, 40:50] = 2
    classes = np.where(instance_ids == 2, 1, instance_ids).astype(np.uint8)
    write_mask(writer, classes, "SegmentationClass/a.png", "JPEGImages/a.jpg")
    write_mask(writer, instance_ids, "SegmentationObject/a.png", None)
    writer.write_text("ImageSets/Segmentation/val.txt", "a\n")
    return writer.write_text("labelmap.txt", LABELMAP)


def test_instance_masks_separate_and_join_regions(writer):
    write_voc_masks(writer)
    [record] = read_dataset(writer.root).records
    assert (record.split, record.instances.boxes.tolist()) == ("val", [[10, 10, 30, 30], [30, 10, 50, 50]])
    assert [rasterize_polygons(mask, SIZE).sum() for mask in record.instances.masks] == [400, 500]


def test_voc_boxes_stay_and_gain_outlines(writer):
    labelmap_path = write_voc_masks(writer)
    writer.write_voc({"a.jpg": (SIZE, [("soy", 29, 9, 51, 51), ("soy", 60, 0, 70, 9)])})
    [record] = read_dataset(writer.root).records
    assert record.instances.boxes.tolist() == [[29, 9, 51, 51], [60, 0, 70, 9]]
    assert [rasterize_polygons(mask, SIZE).sum() for mask in record.instances.masks] == [500, 0]
    for path in labelmap_path, writer.root / "SegmentationClass":
        assert read_dataset(path).format == "Mask images"


@pytest.mark.parametrize(
    "names",
    [
        ("{}/a.jpg", "{}/a_mask.png"),
        ("{}/images/a.jpg", "{}/masks/a.jpg.png"),
        ("img_dir/{}/a_image.jpg", "ann_dir/{}/a_annotation.png"),
        ("{}/a.jpg", "{}_labels/A.png"),
    ],
)
def test_masks_pair_with_the_image_of_their_split(writer, indices, names):
    image_name, mask_name = names
    for split, pixels in ("train", indices), ("valid", 0 * indices):
        write_mask(writer, pixels, mask_name.format(split), image_name.format(split))
    records = read_dataset(writer.root).records
    assert [(record.split, len(record.instances)) for record in records] == [("train", 3), ("val", 0)]


@pytest.mark.parametrize("name", ["masks/a.jpg", "masks/a.png"])
@pytest.mark.parametrize("encoding", ["binary", "colours", "listed colours"])
def test_compressed_and_blurred_masks_are_restored(writer, indices, name, encoding):
    expected = indices.clip(0, 1) if encoding == "binary" else indices
    pixels = expected * 255 if encoding == "binary" else COLOURS[expected]
    if encoding == "listed colours":
        pixels //= 2
        writer.write_text("labelmap.txt", LABELMAP.replace("255", "127") + "grass:64,64,0::")
    write_mask(writer, pixels if name.endswith("jpg") else cv2.GaussianBlur(pixels, (3, 3), 0), name, quality=75)
    [record] = read_dataset(writer.root).records
    np.testing.assert_allclose(record.instances.boxes[record.instances.boxes[:, 0].argsort()], sorted(BOXES), atol=1)
    assert (paint_classes(record) != expected).sum() < 0.03 * np.count_nonzero(expected)


@pytest.mark.parametrize("levels", [[0, 1, 2], [0, 1, 255], [0, 128, 255]])
def test_jpeg_of_indices_or_unlisted_levels_is_rejected(writer, indices, levels):
    write_mask(writer, np.uint8(levels)[indices].repeat(3, axis=0).repeat(3, axis=1), "masks/a.jpg", quality=95)
    with pytest.raises(UserError, match=r"a\.jpg is JPEG-compressed"):
        read_dataset(writer.root)


def test_interpolated_indices_are_rejected(writer, indices):
    write_mask(writer, cv2.resize(indices, (144, 96), interpolation=cv2.INTER_LINEAR))
    with pytest.raises(UserError, match=r"a\.png is anti-aliased"):
        read_dataset(writer.root)


def test_mask_of_another_size_is_scaled_unless_its_aspect_differs(writer, indices):
    write_mask(writer, indices.repeat(2, axis=0).repeat(2, axis=1))
    [record] = read_dataset(writer.root).records
    assert record.instances.boxes.tolist() == BOXES
    assert (paint_classes(record) == indices).all()
    for pixels in indices[:, :64], indices.T:
        write_mask(writer, pixels)
        with pytest.raises(UserError, match="another aspect ratio"):
            read_dataset(writer.root)


@pytest.mark.parametrize("is_upright", [True, False])
def test_masks_follow_exif_rotation(writer, indices, is_upright):
    write_rotated_image(writer, "images/a.jpg", 3, SIZE)
    write_mask(writer, indices if is_upright else np.rot90(indices, 2), image=None)
    with pytest.raises(UserError, match="EXIF orientation 3"):
        read_dataset(writer.root)
    write_rotated_image(writer, "images/b.jpg", 6, SIZE[::-1])  # Its mask's shape shows the convention.
    write_mask(writer, indices if is_upright else np.rot90(indices), "masks/b.png", None)
    assert [(paint_classes(record) == indices).all() for record in read_dataset(writer.root).records] == [True] * 2


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("classes.txt", "background\nsoy", "has the value 2, which"),
        ("classes.txt", "soy\nweed\ngrass", '"soy" may have the value 0 or 1'),
        ("classes.txt", "0 soy\n1 weed\n2 grass", "names no background"),
        ("labelmap.txt", "soy:1,2,3::\nweed:1,2,3::", "share the value #010203"),
        ("labelmap.txt", "soy:1,2,3::\nweed", '"weed" has an unexpected form'),
        ("classes.txt", "soy\nweed\nbackground", "does not list the background first"),
        ("masks/b.png", "", "No image file for the labels of 1 image"),
        ("gt/a.png", "", "has several masks"),
        ("masks/a.png", "text", r"a\.png is not a JPEG, PNG"),
    ],
)
def test_ambiguous_or_damaged_files_are_rejected(writer, indices, name, text, message):
    write_mask(writer, indices)
    writer.write_text(name, text)
    with pytest.raises(UserError, match=message):
        read_dataset(writer.root)


def test_boxes_and_label_tables_take_precedence_over_masks(writer, indices):
    write_mask(writer, indices)
    writer.write_text("plots.csv", "image,biomass\na.jpg,3\n")
    with pytest.raises(NoLabelsError, match="pass their directory"):
        read_dataset(writer.root)
    assert read_dataset(writer.root / "masks").records[0].instances.boxes.tolist() == BOXES
    writer.write_text("labels/a.txt", "0 .5 .5 .5 .5")
    assert read_dataset(writer.root).records[0].instances.boxes.tolist() == [[24, 16, 72, 48]]


@pytest.mark.parametrize("ids_by_mask", [[[1], [1, 2], [1, 2, 3]], [[1, 2, 3], [4, 5], [6, 7]]])
def test_instance_ids_are_not_read_as_classes(writer, ids_by_mask):
    expected_boxes = []
    for index, instance_ids in enumerate(ids_by_mask):
        values = np.zeros(SIZE[::-1], np.uint8)
        for column, instance_id in enumerate(instance_ids):
            values[8:28, 20 * column : 20 * column + 20] = instance_id
        expected_boxes.append([[20 * column, 8, 20 * column + 20, 28] for column in range(len(instance_ids))])
        write_mask(writer, values, f"masks/{index}.png", f"images/{index}.jpg")
    with pytest.raises(UserError, match="look like instance ids"):
        read_dataset(writer.root)
    class_file = writer.write_text("classes.txt", "\n".join(["background", *"abcdefg"]))
    assert read_dataset(writer.root).records[1].instances.labels.tolist() == [value - 1 for value in ids_by_mask[1]]

    (writer.root / "masks").rename(writer.root / "instances")
    with pytest.raises(UserError, match="only masks of instance ids"):
        read_dataset(writer.root)
    class_file.write_text("background\nleaf")
    dataset = read_dataset(writer.root)
    assert dataset.label_names == ("leaf",)
    assert [record.instances.boxes.tolist() for record in dataset.records] == expected_boxes
