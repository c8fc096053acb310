"""The georeferenced part of a detector's run. The `geo` extra is imported only if an input has a location."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from agri_mm.errors import UserError
from agri_mm.fileio.output_paths import link_decodable_path
from agri_mm.geo.drone_camera import CameraMetadataError, DroneCamera, read_drone_camera
from agri_mm.geo.georeference import Georeference
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame
from agri_mm.inference.options import MAP_OPTIONS, NEEDS_WEEDS, PredictOptions
from agri_mm.inference.pipeline.orthomosaic import predict_orthomosaic
from agri_mm.inference.writers.base import SpooledWriter
from agri_mm.inference.writers.maps import FLIGHT_SUMMARY, PLOT_LAYER, PLOT_TABLE, list_map_files
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances
from agri_mm.utils.imports import import_extra
from agri_mm.utils.messages import format_count

if TYPE_CHECKING:
    from agri_mm.inference.writers.field_maps import FieldLayout, FieldMapWriter
    from agri_mm.inference.writers.flights import FlightImage

_FIELD_OPTIONS = (*MAP_OPTIONS, "plots")


class FieldJob:
    """Checks the map options against the inputs, and writes the maps of orthomosaics and flights.

    Args:
        predictor: The model and its options.
        image_paths: The images among the inputs, by name.
        orthomosaic_names: The names of the orthomosaics among them.

    Attributes:
        flights: The geotagged images, by the name of their map.
        warning: Which images are not on a map, or "".

    Raises:
        UserError: If an option does not apply, or its file is unusable.
    """

    def __init__(
        self, predictor: DetectionPredictor, image_paths: Mapping[str, Path], orthomosaic_names: Sequence[str]
    ) -> None:
        options = predictor.options
        self.predictor = predictor
        self.orthomosaic_names = orthomosaic_names
        self.flights: dict[str, list[FlightImage]] = {}
        has_masks = predictor.metadata.has_masks
        if not options.weeds and not has_masks:
            options.reject_options(["cell"], NEEDS_WEEDS)
        has_options = any(getattr(options, name) != getattr(PredictOptions, name) for name in _FIELD_OPTIONS)
        cameras, self.warning = _read_cameras(image_paths, report_all=has_options)
        self._cameras = cameras
        if not orthomosaic_names:
            advice = ". For cover in square metres, pass the inputs' --pixel-size" if has_masks else ""
            options.reject_options(["resolution"], f"is for GeoTIFF orthomosaics, and no input is one{advice}")
            if not cameras:
                reason = "is for GeoTIFF orthomosaics and geotagged drone images, and no input is one"
                options.reject_options(_FIELD_OPTIONS, f"{reason}. {self.warning}".rstrip(". "))
        self._layout = _read_layout(options) if options.plots or options.boundary else None
        if cameras:
            try:
                self._plan_flights(cameras, image_paths)
            except UserError as error:
                if has_options:
                    raise
                self.warning = f"The geotagged images get no map. {error}"

    @property
    def layout(self) -> "FieldLayout":
        return self._layout or _read_layout(self.predictor.options)

    def list_output_names(self) -> list[str]:
        """Return the files of `FieldWriter`."""
        options = self.predictor.options
        names = [PLOT_TABLE] if options.plots else []
        for name in self.flights:
            names += [*list_map_files(name, self.predictor), f"maps/{name}/{FLIGHT_SUMMARY}"]
        return names

    def list_flight_images(self) -> set[str]:
        """Return the names of the images that are counted with their flight."""
        return {image.name for images in self.flights.values() for image in images}

    def get_resolution(self, frame: Frame) -> float | None:
        """Return the metres per pixel of an image or a video, or None if they are unknown."""
        camera = self._cameras.get(frame.name)
        return self.predictor.options.pixel_size or (camera.metres_per_pixel if camera else None)

    def process_orthomosaic(self, path: Path, name: str, directory: Path) -> tuple[Frame, Instances]:
        """Predict, write the maps under `directory`, and return the frame with the predictions that count."""
        writers: list[FieldMapWriter] = []

        def prepare_writer(georeference: Georeference) -> None:
            from agri_mm.inference.writers.field_maps import FieldMapWriter

            writers.append(FieldMapWriter(self.predictor, self.layout, georeference, name))

        with link_decodable_path(path) as decodable_path:
            frame, predictions = predict_orthomosaic(self.predictor, decodable_path, name, prepare_writer)
        if not writers:
            tqdm.write(f"{name} has no coordinate system, so it gets no map.")
        elif not self.predictor.options.weeds:
            tqdm.write(f"{name}: for a spray map, name the classes to treat with --weeds.")
        for writer in writers:
            writer.write_maps(directory / "maps" / name, frame, predictions)
        return frame, self.predictor.select_counted(predictions)

    def _plan_flights(self, cameras: Mapping[str, DroneCamera], paths: Mapping[str, Path]) -> None:
        from agri_mm.geo.flight import Flight, group_flights
        from agri_mm.inference.writers.flights import FlightImage, build_flight_writer

        import_extra("pyogrio", "geo")
        images = [FlightImage(name, paths[name], camera) for name, camera in cameras.items()]
        groups = group_flights(list(cameras.values()))
        flights = {}
        for number, indices in enumerate(groups, 1):
            name = "flight" if len(groups) == 1 else f"flight_{number}"
            flights[name] = [images[index] for index in indices]
            # From the metadata alone, to refuse an option before predicting.
            build_flight_writer(self.predictor, self.layout, Flight([image.camera for image in flights[name]]), name)
        self.flights = flights


class FieldWriter(SpooledWriter[Instances]):
    """A run writer for the maps of flights, and for plots.csv. It needs the weeds that score too low to be counted.

    Args:
        output_directory: Receives the files.
        job: Names the flights and the orthomosaics.
        finished_directory: Holds the maps of the orthomosaics.
        image_options: How to read the images.
    """

    def __init__(
        self, output_directory: Path, job: FieldJob, finished_directory: Path, image_options: ImageOptions
    ) -> None:
        super().__init__(output_directory)
        self._job = job
        self._finished_directory = finished_directory
        self._image_options = image_options
        self._flight_images = job.list_flight_images()
        self._plot_layers: list[Path] = []

    def write_prediction(self, frame: Frame, prediction: Instances) -> None:
        if frame.name in self._flight_images:
            super().write_prediction(frame, prediction)
        elif frame.name in self._job.orthomosaic_names:
            self._plot_layers.append(self._finished_directory / "maps" / frame.name / PLOT_LAYER)

    def write_results(self) -> None:
        job = self._job
        predictions_by_name = {frame.name: prediction for frame, prediction in self.iterate_results()}
        for name, all_images in job.flights.items():
            from agri_mm.inference.writers.flights import write_flight_maps

            if images := [image for image in all_images if image.name in predictions_by_name]:
                directory = self.output_directory / "maps" / name
                predictions = [predictions_by_name[image.name] for image in images]
                write_flight_maps(directory, name, job.predictor, job.layout, images, predictions, self._image_options)
                self._plot_layers.append(directory / PLOT_LAYER)
        if job.predictor.options.plots and self._plot_layers:
            from agri_mm.geo.plots import write_plot_table

            write_plot_table(self.output_directory / PLOT_TABLE, self._plot_layers)
        if job.warning:
            print(job.warning)


def _read_layout(options: PredictOptions) -> "FieldLayout":
    from agri_mm.inference.writers.field_maps import FieldLayout

    return FieldLayout.read(options)


def _read_cameras(paths: Mapping[str, Path], report_all: bool) -> tuple[dict[str, DroneCamera], str]:
    """Return the images that can be located, and a warning about the other drone images, or about all others."""
    cameras = {}
    reasons = {}
    for name, path in paths.items():
        try:
            camera = read_drone_camera(path)
        except CameraMetadataError as error:
            reasons[name] = str(error)
            continue
        if camera and camera.position and camera.yaw is not None:
            cameras[name] = camera
        elif camera:
            reasons[name] = "it has no GPS position or no GimbalYawDegree"
        elif report_all:
            reasons[name] = "it is no JPEG with DJI's XMP"
    if not reasons:
        return cameras, ""
    name, reason = next(iter(reasons.items()))
    return cameras, f"{format_count(len(reasons), 'image')} cannot be placed on a map, such as {name}: {reason}."
