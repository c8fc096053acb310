"""The IoU of the outlines of `label --masks` with a COCO file's own, given its boxes, on evenly spaced images."""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO

from agri_mm.fileio.images import read_image
from agri_mm.inference.outlines import outline_boxes
from agri_mm.tasks.detection.sam import SamNetwork


def compute_iou(polygons, ground_truth):
    if not polygons:
        return 0.0
    encoded = coco_mask.frPyObjects([np.ravel(polygon).tolist() for polygon in polygons], *ground_truth["size"])
    return coco_mask.iou([coco_mask.merge(encoded)], [ground_truth], [0]).item()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("annotations", type=Path, help="a COCO file with outlines, beside its images")
    parser.add_argument("--images", type=int, default=12)
    parser.add_argument("--mask-model", default="facebook/sam2.1-hiera-tiny")
    args = parser.parse_args()

    coco = COCO(args.annotations)
    image_ids = sorted(coco.imgToAnns)
    network = SamNetwork(args.mask_model)
    ious_by_class = defaultdict(list)
    for index in np.unique(np.linspace(0, len(image_ids) - 1, args.images).astype(int)):
        annotations = [entry for entry in coco.imgToAnns[image_ids[index]] if min(entry["bbox"][2:]) > 0]
        boxes = np.array([entry["bbox"] for entry in annotations], float)
        boxes[:, 2:] += boxes[:, :2]
        image = read_image(args.annotations.parent / coco.imgs[image_ids[index]]["file_name"])
        for entry, box, polygons in zip(annotations, boxes, outline_boxes(network, image, boxes), strict=True):
            ground_truth = coco.annToRLE(entry)
            rectangle = box[[0, 1, 2, 1, 2, 3, 0, 3]]
            ious = compute_iou(polygons, ground_truth), compute_iou([rectangle], ground_truth)
            for name in "all", coco.cats[entry["category_id"]]["name"]:
                ious_by_class[name].append(ious)
    for name, ious in ious_by_class.items():
        outline_iou, box_iou = np.mean(ious, axis=0)
        print(f"{name}: {len(ious)} instances, mean IoU {outline_iou:.3f}; of the filled box {box_iou:.3f}")


if __name__ == "__main__":
    main()
