"""Datasets built from a `DatasetIndex` equal those that read `source` themselves."""

from dataclasses import replace

import numpy as np

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.label_table import read_label_table
from agri_mm.annotations.splits import read_split
from agri_mm.datasets.detection import DetectionDataset
from agri_mm.datasets.generated_plants import generate_plants
from agri_mm.datasets.regression import RegressionDataset, attach_depth_maps
from agri_mm.structures.source import DataSource


def get_data_infos(dataset):
    return [dataset.get_data_info(index) for index in range(len(dataset))]


def test_detection_dataset_uses_the_index_and_reads_no_file(field):
    expected = DetectionDataset(dict(path=str(field)), split="val")
    index = read_detection_dataset(DataSource(str(field)))
    index = replace(index, records=[record for record in index.records if record.split == "val"])
    dataset = DetectionDataset(dict(path="missing"), split="val", split_file="missing.csv", index=index)
    assert len(dataset) == 4
    assert get_data_infos(dataset) == get_data_infos(expected)
    assert dataset.metainfo == dict(classes=("crop", "weed"), category_ids=(1, 2))


def test_regression_dataset_uses_the_index_and_drops_unlabelled_images(tmp_path):
    source = dict(path=str(generate_plants(tmp_path, count=10)), targets=["mass_g"])
    split_path = tmp_path / "split.csv"
    expected = get_data_infos(RegressionDataset(source, "train", str(split_path), depth_column="depth"))
    assert len(expected) == 8
    assert all(info["depth_path"] == str(tmp_path / info["name"].replace("photos", "depth")) for info in expected)

    index = attach_depth_maps(read_label_table(DataSource(**source)), "depth")
    index = index.select_split(read_split(split_path), "train")
    unlabelled_record = replace(index.records[0], name="unlabelled", targets=np.array([np.nan]))
    index = replace(index, records=[unlabelled_record, *index.records])
    assert get_data_infos(RegressionDataset(dict(path="missing"), "train", index=index)) == expected
