import json

from agri_mm.inference.backends import build_export_metadata
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.exported_regressor import DepthInput, RegressorMetadata


def test_detector_metadata_uses_version_1_keys():
    stored = json.loads("""{"classes": ["crop"], "category_ids": [7], "size": [96, 64], "capacity": 20,
        "full_share": 0.4, "confidence": 0.5, "tile": 384, "members": 3, "bands": [3, 2, 1], "white": 4095}""")
    metadata = DetectorMetadata.from_stored(stored | {"unknown": 1})
    assert metadata == DetectorMetadata(["crop"], [7], [96, 64], 20, 0.4, 0.5, 384, 3, (3, 2, 1), 4095)
    assert json.loads(json.dumps(metadata.to_stored())) == stored | {"scale": None, "thresholds": None}


def test_regressor_metadata_uses_version_1_keys():
    stored = json.loads("""{"photo": {"views": 2}, "settings": {"targets": ["mass"]}, "calibration": {"mass": null},
        "depth_input": {"size": [518, 518], "keep_aspect": true, "multiple": 14, "resample": 3}}""")
    metadata = RegressorMetadata.from_stored(stored)
    depth_input = DepthInput([518, 518], keep_aspect=True, multiple=14, resample=3)
    assert metadata == RegressorMetadata({"views": 2}, {"targets": ["mass"]}, {"mass": None}, depth_input)
    assert metadata.to_stored() == stored
    assert RegressorMetadata.from_stored(stored | {"depth_input": None}).to_stored()["depth_input"] is None


def test_export_metadata_uses_version_1_keys():
    stored = build_export_metadata(task_name="detection", model={"a": 1}, config={"b": 2}, split_by_digest={"c": "val"})
    assert stored == dict(format_version=1, task="detection", model={"a": 1}, config={"b": 2}, seen={"c": "val"})
