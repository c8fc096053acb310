"""The `predict` command for a regressor with `--plots`, over orthomosaics."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_csv
from agri_mm.fileio.output_paths import build_relative_names, find_input_images, link_decodable_path
from agri_mm.geo.coverage import DataCoverage
from agri_mm.geo.plots import Plots, round_values, write_plot_table
from agri_mm.geo.polygon_files import PolygonLayer, read_polygon_layer
from agri_mm.geo.raster import Orthomosaic, is_orthomosaic, open_orthomosaic
from agri_mm.inference.frames import compute_map_step
from agri_mm.inference.pipeline.failures import FailureLog
from agri_mm.inference.pipeline.journal import list_model_files
from agri_mm.inference.pipeline.output_directory import open_output_directory
from agri_mm.inference.pipeline.released_outputs import find_regression_outputs
from agri_mm.inference.plot_regression import find_quadrat_area, predict_quadrats
from agri_mm.inference.regression import RegressionPredictor
from agri_mm.inference.writers.maps import PAGE_FILE, PLOT_LAYER, PLOT_TABLE
from agri_mm.utils.messages import format_count, format_truncated_list
from agri_mm.utils.process_group import ProcessGroup
from agri_mm.visualization.map_page import MapPage

_QUADRAT_TABLE = "predictions.csv"
_STRIP_HEIGHT = 256
_QUADRAT_CACHE_HEIGHT = 2048


def run_plot_regression(predictor: RegressionPredictor, inputs: Sequence[Path], output_directory: Path) -> list[str]:
    """Write plots.csv, predictions.csv with a row for each quadrat, and each orthomosaic's layer and map.

    Returns:
        An error message for each orthomosaic that failed. If all fail, the earlier results stay.

    Raises:
        UserError: If an input is no orthomosaic, an option does not apply, or a result would replace a user's file.
    """
    options = predictor.options
    assert options.plots
    options.reject_options(["launcher", "resume", "by", "sample"], "does not apply to a regressor with --plots")
    if predictor.depth_column:
        raise UserError("--plots cuts images from an orthomosaic, and this model also needs a sensor's depth maps.")
    if names := predictor.settings.get("covariates"):
        raise UserError(f"--plots cuts images from an orthomosaic, and this model also needs {', '.join(names)}.")
    paths = find_input_images(inputs)
    if (other_paths := [path for path in paths if not is_orthomosaic(path)]) or not paths:
        raise UserError(
            f"--plots with a regressor needs GeoTIFF orthomosaics, not {format_truncated_list(other_paths or inputs)}."
        )
    layer = read_polygon_layer(Path(options.plots), "--plots")
    names = build_relative_names(paths)
    map_names = [f"maps/{name}/{file_name}" for name in names for file_name in (PLOT_LAYER, PAGE_FILE)]
    model_paths = [path for member in predictor.members for path in list_model_files(member.path)]
    failures = FailureLog()
    with (
        open_output_directory(
            output_directory,
            output_names=[_QUADRAT_TABLE, PLOT_TABLE, *map_names],
            input_paths=[*paths, *model_paths, *options.layer_paths],
            find_released_outputs=partial(find_regression_outputs, targets=predictor.members[0].settings["targets"]),
            settings={},
            options=options,
            process_group=ProcessGroup(),
        ) as output,
        output.stage_files() as directory,
    ):
        quadrat_rows: list[dict[str, Any]] = []
        layer_paths = []
        for index, (path, name) in enumerate(zip(paths, names, strict=True)):
            with (
                failures.catch_error(index, path),
                link_decodable_path(path) as decodable_path,
                open_orthomosaic(decodable_path, predictor.resolve_image_options([])) as orthomosaic,
            ):
                quadrat_rows += _write_maps(directory / "maps" / name, predictor, orthomosaic, layer, name)
                layer_paths.append(directory / "maps" / name / PLOT_LAYER)
        if layer_paths:
            write_plot_table(directory / PLOT_TABLE, layer_paths)
            write_csv(directory / _QUADRAT_TABLE, list(quadrat_rows[0]), (list(row.values()) for row in quadrat_rows))
            output.finish_run(output.commit_files(directory), has_failures=False)
        else:
            failures.raise_unexpected_error()
    return list(failures.messages.values())


def _write_maps(
    directory: Path, predictor: RegressionPredictor, orthomosaic: Orthomosaic, layer: PolygonLayer, name: str
) -> list[dict[str, Any]]:
    """Predict, write the plots' layer and the HTML map, and return a row for each quadrat."""
    georeference = orthomosaic.require_georeference("--plots")
    plots = Plots(layer, georeference, name)
    orthomosaic.fit_white_level()
    with orthomosaic.limit_block_cache(_QUADRAT_CACHE_HEIGHT):
        quadrats = predict_quadrats(predictor, orthomosaic, plots)
    if not quadrats.rows:
        raise UserError(
            f"{layer.source}: no plot can be predicted on {name}. For the first, {quadrats.skip_reasons[0]}. "
            "Check the plots, and that --area is the square metres of one training image."
        )
    image, is_valid = _read_overview(orthomosaic)
    fractions = DataCoverage(georeference, is_valid).measure_fractions(plots.polygons)
    *mean_columns, count_column, note_column = quadrats.average_plots(len(plots))
    area_columns = [("area_m2", round_values(plots.areas, 3)), ("data_fraction", round_values(fractions, 4))]
    rows = plots.build_rows(name, [*mean_columns, *area_columns, count_column, note_column])
    plots.write_layer(directory / PLOT_LAYER, rows)

    page = MapPage(name, georeference, image, orthomosaic.scale)
    page.messages += [_describe_plots(predictor, mean_columns[0][1], note_column[1]), *quadrats.batch_warnings]
    page.add_plots(plots.polygons, rows)
    page.write_html(directory / PAGE_FILE)
    for message in page.messages:
        print(f"{name}: {message}")
    return [
        {"image": name, "polygon": plot_index + 1}
        | {column: float(f"{value:.9g}") if np.isfinite(value) else None for column, value in row.items()}
        | {"note": note}
        for plot_index, row, note in zip(quadrats.plot_indices, quadrats.rows, quadrats.notes, strict=True)
    ]


def _read_overview(orthomosaic: Orthomosaic) -> tuple[np.ndarray, np.ndarray]:
    """Return the reduced RGB raster and its mask of data."""
    orthomosaic.set_zoom(1 / compute_map_step(orthomosaic.file_size.tolist()))
    width, height = orthomosaic.size
    windows = (np.array([0, top, width, min(top + _STRIP_HEIGHT, height)]) for top in range(0, height, _STRIP_HEIGHT))
    with orthomosaic.limit_block_cache(_STRIP_HEIGHT):
        images, masks = zip(*map(orthomosaic.read_window, windows), strict=True)
    return np.vstack(images), np.vstack(masks)


def _describe_plots(predictor: RegressionPredictor, values: Sequence[float | None], notes: Sequence[str]) -> str:
    text = f"{len(values) - values.count(None):,} of {format_count(len(values), 'plot')} have a prediction, "
    if area := find_quadrat_area(predictor):
        text += f"the mean over quadrats of {area:g} m2."
    else:
        text += (
            "each taken as one image. That holds only if a training image shows one plot. Otherwise pass --area with "
            "the square metres that it shows."
        )
    if note_count := sum(map(bool, notes)):
        text += f" The note column has a warning for {format_count(note_count, 'plot')}."
    return f"{text} See {PLOT_TABLE}."
