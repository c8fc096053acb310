"""Time and peak memory of every field output on generated trials: python benchmarks/field.py [--sides 10000 20000]

A trial of 20,000 pixels a side has 2,000 plots and 200,000 plants, and smaller ones have the same density. The model is
a small ONNX graph that finds the generated plants by colour, so the figures are those of everything but the network:
reading, tiling, merging, the spray map, the prescription, plots, rows and the HTML map. The results are then checked.
"""

import argparse
import csv
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import onnx
import pyogrio
import rasterio
import shapely
from predict import measure_predict_command

from agri_mm.evaluation.functional.thresholds import summarize_thresholds
from agri_mm.geo.geometry import transform_geometries
from agri_mm.inference.backends import METADATA_KEY, build_export_metadata
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.structures.instances import Instances

CRS = "EPSG:32632"
ORIGIN = np.array([650_000, 5_500_000])  # Far from the central meridian, so that the grid's north is not true north.
PIXEL_SIZE = 0.01
PLOT_SIZE = np.array([400, 500])  # Pixels, with 5 rows of 21 crop plants less 7 missing, and 2 weeds between rows.
PLANT_SIDE = 13
BUFFER = 0.25
TILE_SIDE = 512
QUERY_COUNT = 400

# The graph sees every fourth pixel. A plant is a square of 3 x 3 of those, and a 3 x 3 mean is 1 only at its centre.
GRAPH = f"""
<ir_version: 9, opset_import: ["": 18]>
detector (uint8[batch, 128, 128, 3] images) => (float[batch, queries, 2] scores, float[batch, queries, 4] boxes)
<int64[1] zero = {{0}}, int64[1] one = {{1}}, int64[1] two = {{2}}, int64[1] count = {{{QUERY_COUNT}}},
 int64[2] channels = {{1, 0}}, int64[3] flat = {{0, 2, -1}}, float level = {{200}}, int64 side = {{128}},
 float width = {{128}}, float[4] offsets = {{-1, -1, 2, 2}}, int64[3] repeats = {{1, 2, 1}}, float eight = {{8}},
 int64[3] pair = {{1, 1, 2}}, float[2, 1, 3, 3] kernel = {{{", ".join(["1"] * 18)}}}>
{{
    planes = Transpose<perm = [0, 3, 1, 2]>(images)
    selected = Gather<axis = 1>(planes, channels)
    values = Cast<to = 1>(selected)
    is_plant = Greater(values, level)
    mask = Cast<to = 1>(is_plant)
    sums = Conv<group = 2, pads = [1, 1, 1, 1]>(mask, kernel)
    excess = Sub(sums, eight)
    peaks = Relu(excess)
    rows = Reshape(peaks, flat)
    best = ReduceMax<keepdims = 0>(rows, one)
    top, indices = TopK(best, count)
    column = Unsqueeze(indices, two)
    by_position = Transpose<perm = [0, 2, 1]>(rows)
    index_pairs = Tile(column, pair)
    scores = GatherElements<axis = 1>(by_position, index_pairs)
    x = Mod(column, side)
    y = Div(column, side)
    corners = Concat<axis = 2>(x, y, x, y)
    pixels = Cast<to = 1>(corners)
    shifted = Add(pixels, offsets)
    boxes = Div(shifted, width)
}}
"""


def write_model(path: Path) -> None:
    """Write the graph as an export. Its validation statistics are made up, so that cells can be clean."""
    boxes = np.arange(100)[:, None] * 20.0 + [0, 0, 10, 10]
    weeds = Instances(boxes=boxes, labels=np.ones(100, int), scores=np.ones(100))
    summary = summarize_thresholds([weeds], [weeds], ["crop", "weed"])
    metadata = DetectorMetadata(
        ["crop", "weed"], [1, 2], (128, 128), QUERY_COUNT, confidence=0.5, tile=TILE_SIDE, threshold_summary=summary
    )
    model = onnx.parser.parse_model(GRAPH)
    stored = build_export_metadata(task_name="detection", model=metadata.to_stored(), config={}, split_by_digest={})
    onnx.helper.set_model_props(model, {METADATA_KEY: json.dumps(stored)})
    onnx.save(model, path)


def write_trial(directory: Path, side: int) -> np.ndarray:
    """Write field.tif, and plots.geojson in longitude and latitude. Return the (plots, 2) crops and weeds of each."""
    rng = np.random.default_rng(0)
    column_count, row_count = side // PLOT_SIZE
    crop_centres = np.mgrid[40:400:80, 30:471:22].reshape(2, -1).T
    soil = cv2.resize(rng.integers(60, 110, (50, side // 10), np.uint8), (side, 500))[..., None] + np.uint8([40, 20, 0])
    transform = rasterio.Affine(PIXEL_SIZE, 0, ORIGIN[0], 0, -PIXEL_SIZE, ORIGIN[1])
    counts, corners = [], []
    with rasterio.open(directory / "field.tif", "w", "GTiff", side, side, 3, CRS, transform, "uint8") as raster:
        for top in range(0, row_count * PLOT_SIZE[1], PLOT_SIZE[1]):
            strip = soil.copy()
            for left in range(0, column_count * PLOT_SIZE[0], PLOT_SIZE[0]):
                crops = rng.permutation(crop_centres)[:98] + rng.integers(-2, 3, (98, 2))
                weeds = np.column_stack([rng.choice([80, 160, 240, 320], 2, replace=False), rng.integers(20, 480, 2)])
                for centres, colour in (crops, (40, 220, 40)), (weeds, (220, 40, 40)):
                    for x, y in centres + np.array([left, 0]) - PLANT_SIDE // 2:
                        strip[y : y + PLANT_SIDE, x : x + PLANT_SIDE] = colour
                counts.append([len(crops), len(weeds)])
                corners.append(
                    ORIGIN + np.array([[left, top], np.add([left, top], PLOT_SIZE)]) * [PIXEL_SIZE, -PIXEL_SIZE]
                )
            raster.write(strip.transpose(2, 0, 1), window=((top, top + len(strip)), (0, side)))
    polygons = transform_geometries(shapely.box(*np.reshape(corners, (-1, 4)).T), CRS, "EPSG:4326")
    pyogrio.raw.write(
        directory / "plots.geojson",
        shapely.to_wkb(polygons),
        [np.arange(len(polygons)) + 1],
        ["plot"],
        geometry_type="Polygon",
        crs="EPSG:4326",
    )
    return np.array(counts)


def read_layer(path: Path) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    metadata, _, geometries, columns = pyogrio.raw.read(path)
    polygons = transform_geometries(shapely.from_wkb(geometries), "EPSG:4326", CRS)
    return polygons, dict(zip(metadata["fields"], columns, strict=True))


def check_results(output_directory: Path, expected_counts: np.ndarray) -> str:
    with (output_directory / "plots.csv").open(newline="") as file:
        counts = np.array([[int(row["crop"]), int(row["weed"])] for row in csv.DictReader(file)])
    plants, plant_properties = read_layer(output_directory / "maps/field.tif/plants.geojson")
    zones, zone_properties = read_layer(output_directory / "maps/field.tif/prescription.shp")
    buffers = shapely.buffer(plants[plant_properties["class"] == "weed"], BUFFER)
    covered_indices, _ = shapely.STRtree(zones[zone_properties["rate"] > 0]).query(buffers, "within")
    page_megabytes = (output_directory / "maps/field.tif/map.html").stat().st_size / 1e6
    return (
        f"{len(plants):,} plants found of {expected_counts.sum():,}, {counts.sum():,} in {len(counts):,} plots, of "
        f"which {(counts != expected_counts).any(axis=1).sum()} differ. {len(covered_indices):,} of {len(buffers):,} "
        f"weeds are treated with their buffer. map.html has {page_megabytes:.1f} MB."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sides", type=int, nargs="+", default=[6_000, 10_000, 20_000], help="multiples of 2,000")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write here, and keep the last trial")
    args = parser.parse_args()
    with TemporaryDirectory() as temporary_directory:
        directory = args.keep or Path(temporary_directory)
        directory.mkdir(parents=True, exist_ok=True)
        write_model(directory / "model.onnx")
        for side in args.sides:
            expected_counts = write_trial(directory, side)
            seconds, peak_megabytes = measure_predict_command(
                *(directory / "model.onnx", directory / "field.tif", "--out", directory / "out", "--tile", TILE_SIDE),
                *("--weeds", "weed", "--rate", 200, "--buffer", BUFFER, "--min-zone", 0.5),
                *("--plots", directory / "plots.geojson", "--rows"),
            )
            print(f"{side:>6} px {seconds:6.1f} s {1e9 * seconds / side**2:6.1f} ms/megapixel {peak_megabytes:6.0f} MB")
            print(check_results(directory / "out", expected_counts))


if __name__ == "__main__":
    main()
