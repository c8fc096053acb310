"""A stored detector as a predictor. An export imports neither torch nor MM."""

from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.query_network import QueryNetwork
from agri_mm.tasks.bundle import ModelBundle


def build_predictor(bundle: ModelBundle, options: PredictOptions) -> DetectionPredictor:
    if bundle.export:
        metadata = DetectorMetadata.from_stored(bundle.export.metadata["model"])
        return DetectionPredictor(QueryNetwork(bundle.export.run, metadata), metadata, options, bundle.path)

    from agri_mm.tasks.detection.networks import build_metadata, build_network

    metadata = build_metadata(bundle.members)
    return DetectionPredictor(build_network(bundle.members, metadata), metadata, options, bundle.path)
