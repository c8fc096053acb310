"""Measure spray maps on held-out images: python benchmarks/spray.py MODEL DATA --group PATTERN --weeds CLASS...

Each group of the model's validation images is paved into a GeoTIFF, and the other groups set the thresholds. A cell is
weedy if it holds the centre of a labelled weed, and touched if a labelled weed's box overlaps it.
"""

import argparse
import io
import json
import math
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rasterio

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.apis.predict import predict
from agri_mm.checkpoint.schema import Checkpoint, write_checkpoint
from agri_mm.evaluation.functional.thresholds import summarize_thresholds
from agri_mm.fileio.images import read_image
from agri_mm.inference.options import PredictOptions
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.calibration import measure_training_scale
from agri_mm.tasks.detection.evaluation import EVALUATION_OPTIONS, compute_metrics, predict_records
from agri_mm.tasks.detection.predictor import build_predictor


def write_calibrated_model(checkpoint: Checkpoint, dataset: DatasetIndex, path: Path) -> float:
    """Write the model as if `dataset` had been its validation split, and return its confidence."""
    predictor = build_predictor(ModelBundle(checkpoint.path, [checkpoint]), EVALUATION_OPTIONS)
    predictions = replace(predict_records(predictor, dataset), confidence=None)
    ground_truths = [record.get_instances() for record in dataset.records]
    summary = summarize_thresholds(ground_truths, predictions.instances, predictions.class_names)
    metrics = compute_metrics(dataset, predictions)
    content = checkpoint.with_statistics({**checkpoint.statistics, "thresholds": summary}).content
    write_checkpoint(path, {**content, "metrics": metrics})
    return metrics["confidence"]


def write_mosaic(records: list[ImageRecord], image_metres: float, path: Path) -> tuple[Instances, np.ndarray]:
    """Pave images of one size into a GeoTIFF. Return their labels and its width and height, all in metres."""
    width, height = records[0].size
    column_count = math.ceil(math.sqrt(len(records)))
    pixels = np.zeros((math.ceil(len(records) / column_count) * height, column_count * width, 3), np.uint8)
    parts = []
    for index, record in enumerate(records):
        row, column = divmod(index, column_count)
        x, y = column * width, row * height
        pixels[y : y + height, x : x + width] = read_image(record.path).clip(min=1)  # 0 is no-data.
        parts.append(record.get_instances().drop_ignored().translate(x, y))
    size = pixels.shape[1::-1]
    pixel_metres = image_metres / width
    transform = rasterio.Affine(pixel_metres, 0, 500_000, 0, -pixel_metres, 5_500_000)
    with rasterio.open(path, "w", "GTiff", *size, 3, "EPSG:32632", transform, "uint8", nodata=0) as raster:
        raster.write(pixels.transpose(2, 0, 1))
    return Instances.concatenate(parts).scale(pixel_metres, pixel_metres), np.multiply(size, pixel_metres)


def describe_map(directory: Path, weeds: Instances, extent: np.ndarray) -> str:
    """Compare the spray map in `directory` with the labelled `weeds`, in metres."""
    summary = json.loads((directory / "spray.json").read_text())
    features = json.loads((directory / "spray.geojson").read_text())["features"]
    cell_size = summary["cell_m"]
    statuses = np.array([feature["properties"]["status"] for feature in features])
    statuses = statuses.reshape(-1, math.ceil(extent[0] / cell_size - 1e-6))
    is_weedy, is_touched = np.zeros((2, *statuses.shape), bool)
    columns, rows = (weeds.centres / cell_size).astype(int).T
    is_weedy[rows, columns] = True
    for x0, y0, x1, y1 in weeds.boxes / cell_size + [1e-4, 1e-4, -1e-4, -1e-4]:
        is_touched[int(y0) : int(y1) + 1, int(x0) : int(x1) + 1] = True

    parts = [f"threshold {summary['threshold']:.3f}, recall {summary['validated_recall']:.2f}"]
    for name, mask in ("weedy", is_weedy), ("touched", is_touched):
        clean_count, untreated_count = (statuses[mask] == "clean").sum(), (statuses[mask] != "treat").sum()
        parts.append(f"{name} {mask.sum()}: {clean_count} clean, {untreated_count} not treated")
    weed_free_fraction = 1 - is_touched.sum() * cell_size**2 / summary["field_m2"]
    parts.append(
        f"area {summary['clean_share']:.1%} clean, {1 - summary['treat_share']:.1%} not treated, "
        f"{weed_free_fraction:.1%} untouched"
    )
    return "; ".join(filter(None, [*parts, summary["no_clean_reason"]]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("data")
    parser.add_argument("--group", required=True)
    parser.add_argument("--weeds", nargs="+", required=True)
    parser.add_argument("--cells", nargs="+", type=float, default=[1.0], help="sides in metres")
    parser.add_argument("--min-recall", type=float, default=PredictOptions.min_recall)
    parser.add_argument("--image-metres", type=float, default=2.0, help="the assumed ground width of an image")
    args = parser.parse_args()

    checkpoint = Checkpoint.read(args.model)
    dataset = read_detection_dataset(DataSource(args.data, group=args.group))
    training_scale = measure_training_scale(dataset.select_split(checkpoint.split, "train"), None)
    checkpoint = checkpoint.with_statistics({"scale": training_scale.to_stored()})
    dataset = dataset.select_split(checkpoint.split, "val")
    weed_labels = [dataset.label_names.index(name) for name in args.weeds]
    shared_options = dict(weeds=args.weeds, min_recall=args.min_recall, scale=1, pictures=False)
    for group in sorted(set(dataset.groups)):
        with TemporaryDirectory() as directory:
            model_path, mosaic_path = Path(directory, "model.pth"), Path(directory, "field.tif")
            others = replace(dataset, records=[record for record in dataset.records if record.group != group])
            confidence = write_calibrated_model(checkpoint, others, model_path)
            records = [record for record in dataset.records if record.group == group]
            instances, extent = write_mosaic(records, args.image_metres, mosaic_path)
            weeds = instances[np.isin(instances.labels, weed_labels)]
            print(f"{group}: {len(records)} images, {len(weeds)} weeds")
            for cell_size in args.cells:
                for name, score_thr in ("default", None), ("best F1", confidence):
                    output_directory = Path(directory, f"{name} {cell_size}")
                    options = dict(cell=cell_size, score_thr=score_thr)
                    with redirect_stdout(io.StringIO()):
                        failures = predict(model_path, mosaic_path, output_directory, **shared_options, **options)
                    result = failures or describe_map(output_directory / "maps/field.tif", weeds, extent)
                    print(f"  {cell_size:g} m, {name}: {result}", flush=True)


if __name__ == "__main__":
    main()
