"""All results in `maps/NAME` for one orthomosaic or flight. Importing this module needs the `geo` extra."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from tqdm import tqdm

from agri_mm.errors import UserError
from agri_mm.fileio.files import rename_reserved_columns, write_json
from agri_mm.geo.cover import GroundCover
from agri_mm.geo.coverage import DataCoverage
from agri_mm.geo.geometry import Geometry, build_extent, shapely
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.plots import NO_PLOT, Plots, round_values
from agri_mm.geo.polygon_files import PolygonLayer, read_polygon_layer
from agri_mm.geo.positions import compute_positions
from agri_mm.geo.prescription import PrescriptionGrid
from agri_mm.geo.rows import find_rows
from agri_mm.geo.zones import ZoneBuilder, ZoneSettings
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.writers.maps import (
    PAGE_FILE,
    PLOT_LAYER,
    PLOT_TABLE,
    ROW_FILES,
    build_properties,
    find_weed_rows,
    write_instance_layer,
    write_spray_map,
)
from agri_mm.inference.writers.outline_maps import (
    build_cover_columns,
    write_cover,
    write_outline_layer,
    write_stem_layer,
)
from agri_mm.inference.writers.prescription import write_prescription
from agri_mm.inference.writers.rows import build_gap_lines, build_row_columns, build_row_lines, write_rows
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count
from agri_mm.visualization.map_page import MapPage

_DEFAULT_BUFFER = 0.25  # Metres.
_MIN_BOUNDARY_OVERLAP = 0.01  # Of a polygon or of the raster, whichever is smaller.
_MIN_FIELD_OVERLAP = 0.5  # Likewise. An orthomosaic also shows the margins of the neighbouring fields.


@dataclass(frozen=True)
class FieldLayout:
    """The content of `--plots` and `--boundary`."""

    plots: PolygonLayer | None = None
    boundary: PolygonLayer | None = None

    @classmethod
    def read(cls, options: PredictOptions) -> Self:
        """Read the files that `options` names, or raise a `UserError`."""
        return cls(
            plots=read_polygon_layer(Path(options.plots), "--plots") if options.plots else None,
            boundary=read_polygon_layer(Path(options.boundary), "--boundary") if options.boundary else None,
        )


class FieldMapWriter:
    """Writes the maps of one raster. Constructing it checks the options, so that comes before predicting.

    Args:
        predictor: The model and its options.
        layout: The plots and the boundary.
        georeference: The raster's.
        name: The raster's name in results.
        outline: The field without `--boundary`, in the metric CRS. By default what the raster's data encloses.
        default_buffer: The metres to treat around a weed without `--buffer`.

    Raises:
        UserError: If an option or `layout` does not fit the raster.
    """

    def __init__(
        self,
        predictor: DetectionPredictor,
        layout: FieldLayout,
        georeference: Georeference,
        name: str,
        outline: Geometry | None = None,
        default_buffer: float = _DEFAULT_BUFFER,
    ) -> None:
        options = predictor.options
        self._predictor = predictor
        self._options = options
        self._georeference = georeference
        self._crs = georeference.metric_crs
        self._name = name
        self._plots = Plots(layout.plots, georeference, name) if layout.plots else None
        if options.weeds or predictor.metadata.has_masks:
            PrescriptionGrid(georeference, options.cell, name)
        buffer = default_buffer if options.buffer is None else options.buffer
        self._zone_settings = ZoneSettings(buffer, options.min_zone or 0, not options.skip_unknown)
        self._boundary = layout.boundary
        self._outline = outline
        if options.rate:  # The outline of an orthomosaic's data is known only once it has been read.
            self._create_zone_builder(build_extent(georeference) if outline is None else outline, [])

    def write_maps(
        self,
        directory: Path,
        frame: Frame,
        predictions: Instances,
        *,
        uncounted_weed_boxes: np.ndarray | None = None,
        properties: Mapping[str, np.ndarray] | None = None,
        messages: Sequence[str] = (),
    ) -> None:
        """Write the files of `list_map_files` into `directory`, and print their summaries.

        Args:
            directory: That of this raster.
            frame: The raster with its overview.
            predictions: Including those that score too low to be counted.
            uncounted_weed_boxes: See `PrescriptionGrid.write_maps`.
            properties: Further properties of each of `predictions`.
            messages: Further summaries.
        """
        assert frame.overview
        class_names = self._predictor.classes
        is_counted = predictions.get_scores() >= self._predictor.score_thr
        instances = predictions[is_counted]
        counted_properties = {name: values[is_counted] for name, values in (properties or {}).items()}
        points = self._georeference.transform_pixels(compute_positions(instances), self._crs)
        self._write_instances(directory, instances, points, counted_properties)
        page = MapPage(self._name, self._georeference, frame.overview.map_image.pixels, frame.overview.map_pixel_size)
        page.messages += messages
        coverage = DataCoverage(self._georeference, frame.overview.valid_mask.pixels)

        if self._options.weeds:
            spray_map, message = write_spray_map(directory, self._predictor, frame, predictions, uncounted_weed_boxes)
            page.messages.append(message)
            page.add_spray_cells(spray_map, is_visible=not self._options.rate)
            if self._options.rate:
                outline = coverage.build_outline() if self._outline is None else self._outline
                zones = self._create_zone_builder(outline, page.messages).build_zones(spray_map)
                page.messages.append(
                    write_prescription(directory, self._name, zones, self._zone_settings, self._options)
                )
                page.add_zones(zones, self._options.rate)

        cover = None
        if self._predictor.metadata.has_masks:
            grid = PrescriptionGrid(self._georeference, self._options.cell, self._name)
            plot_polygons = self._plots.polygons if self._plots else np.zeros(0, object)
            cover_rows = self._predictor.select_counted(predictions).collect_cover_rows()
            cover = GroundCover.measure(cover_rows, len(class_names), grid, plot_polygons)
            page.messages.append(write_cover(directory, cover, grid, coverage.mask, class_names))

        plot_indices = self._plots.assign_points(points) if self._plots else np.zeros(len(points), int)
        row_columns = []
        if self._options.rows is not None:
            row_columns = self._write_rows(directory, page, instances, points, plot_indices, coverage)
        if self._plots:
            self._write_plots(directory, page, instances, plot_indices, coverage, row_columns, cover)
        page.add_instances(instances, class_names)
        for message in page.messages:
            tqdm.write(f"{self._name}: {message}")
        if self._predictor.cover_warning:  # `SummaryWriter` prints it once for the run.
            page.messages.append(self._predictor.cover_warning)
        page.write_html(directory / PAGE_FILE)

    def _write_instances(
        self, directory: Path, instances: Instances, points: np.ndarray, extra_properties: Mapping[str, np.ndarray]
    ) -> None:
        metadata = self._predictor.metadata
        properties = {**build_properties(instances, self._predictor.classes), **extra_properties}
        if metadata.has_masks or metadata.has_stems:
            properties["plant"] = np.arange(len(instances)) + 1  # It joins the layers.
        write_instance_layer(directory, self._georeference, instances, properties)
        if metadata.has_masks:
            write_outline_layer(directory, self._georeference, instances, properties)
        if metadata.has_stems:
            write_stem_layer(directory, points, self._crs, instances, properties)

    def _create_zone_builder(self, outline: Geometry, messages: list[str]) -> ZoneBuilder:
        """Lay the grid over `--boundary`, or else over `outline`, the imaged ground. Append warnings to `messages`."""
        field = self._select_boundary(self._boundary, outline, messages) if self._boundary else outline
        return ZoneBuilder(field, self._crs, bool(self._boundary), self._options.cell, self._zone_settings)

    def _select_boundary(self, boundary: PolygonLayer, outline: Geometry, messages: list[str]) -> Geometry:
        """Unite the polygons that `outline` mostly covers or lies in. The file may hold all fields of a farm."""
        polygons = shapely.get_parts(boundary.project_polygons(self._georeference, self._name))
        overlaps = shapely.area(shapely.intersection(polygons, outline))
        fractions = overlaps / np.minimum(shapely.area(polygons), outline.area)
        is_shown = fractions > _MIN_BOUNDARY_OVERLAP
        if not is_shown.any():
            raise UserError(f"{boundary.source} barely overlaps {self._name}. Pass the boundary of that field.")
        is_field = fractions >= _MIN_FIELD_OVERLAP
        if not is_field.any():
            is_field[overlaps.argmax()] = True
        if neighbour_count := int((is_shown & ~is_field).sum()):
            messages.append(
                f"the prescription excludes {format_count(neighbour_count, 'polygon')} of {boundary.source} with "
                f"under {_MIN_FIELD_OVERLAP:.0%} of the area imaged. To treat one, pass it in a file of its own."
            )
        return shapely.union_all(polygons[is_field])

    def _write_rows(
        self,
        directory: Path,
        page: MapPage,
        instances: Instances,
        points: np.ndarray,
        plot_indices: np.ndarray,
        coverage: DataCoverage,
    ) -> list[tuple[str, list]]:
        """Write the rows, within the plots if there are any, and return their columns of plots.csv."""
        all_names = self._predictor.classes
        crop_counts = np.bincount(instances.labels[~find_weed_rows(self._predictor, instances)], minlength=1)
        class_names = self._options.rows or [all_names[int(crop_counts.argmax())]]
        is_crop = np.isin(instances.labels, list(map(all_names.index, class_names))) & (plot_indices != NO_PLOT)
        points, plot_indices = points[is_crop], plot_indices[is_crop]
        contains_segments = self._plots.contains_segments if self._plots else None
        rows = find_rows(points, plot_indices, coverage.contains_points, self._options.min_gap, contains_segments)
        if rows:
            page.messages.append(write_rows(directory, rows, points, self._crs, class_names))
            page.add_rows(build_row_lines(rows, points), build_gap_lines(rows, points), rows.lengths[rows.is_gap])
        else:
            write_json(directory / ROW_FILES[-1], {"classes": list(class_names), "rows": 0})
            page.messages.append(
                f"no rows were found among {format_count(len(points), 'plant')} of {', '.join(class_names)}. "
                "It takes two rows or more, of plants that are detected one by one."
            )
        return build_row_columns(rows, plot_indices, len(self._plots)) if self._plots else []

    def _write_plots(
        self,
        directory: Path,
        page: MapPage,
        instances: Instances,
        plot_indices: np.ndarray,
        coverage: DataCoverage,
        row_columns: Sequence[tuple[str, list]],
        cover: GroundCover | None,
    ) -> None:
        plots = self._plots
        assert plots
        class_names = self._predictor.classes
        is_in_plot = plot_indices != NO_PLOT
        counts = np.zeros((len(class_names), len(plots)))
        np.add.at(counts, (instances.labels[is_in_plot], plot_indices[is_in_plot]), 1)
        fractions = coverage.measure_fractions(plots.polygons)
        counts[:, (fractions == 0) & ~counts.any(axis=0)] = np.nan  # Unknown, which is not zero.
        data_areas = np.where(fractions > 0, fractions * plots.areas, np.nan)
        other_columns = [
            ("plants_per_m2", round_values(counts.sum(axis=0) / data_areas, 4)),
            *(
                (f"{name}_per_m2", round_values(values / data_areas, 4))
                for name, values in zip(class_names, counts, strict=True)
                if name != "plants"
            ),
            ("area_m2", round_values(plots.areas, 3)),
            ("data_fraction", round_values(fractions, 4)),
            *row_columns,
            *(build_cover_columns(cover, data_areas, class_names) if cover else []),
        ]
        reserved_names = ["image", *plots.layer.attributes[0], *(name for name, _ in other_columns)]
        count_names = rename_reserved_columns(class_names, reserved_names, "_count")
        count_columns = list(zip(count_names, map(round_values, counts), strict=True))
        table_rows = plots.build_rows(self._name, [*count_columns, *other_columns])
        plots.write_layer(directory / PLOT_LAYER, table_rows)
        page.add_plots(plots.polygons, table_rows)
        page.messages.append(
            f"{format_count(int(is_in_plot.sum()), 'plant')} in {format_count(len(plots), 'plot')} and "
            f"{(~is_in_plot).sum():,} outside them. {plots.describe_missing_data(fractions)}See {PLOT_TABLE}."
        )
