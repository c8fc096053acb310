"""CropAndWeed's nine-class variant (Steininger et al., WACV 2023), with RT-BMTR's recipe."""

_base_ = "detection.py"

source = dict(path="data/cropandweed")
source_help = (
    "This config trains on CropAndWeed, which is for non-commercial use and may not be redistributed. "
    "Download it from https://github.com/cropandweed/cropandweed-dataset and unpack it so that "
    "data/cropandweed holds images/ and bboxes/, or name its folder or your own data with --data PATH."
)
