"""Validating a model that is trained on tiles with the predictor that `predict` uses."""

from typing import Any

import torch
from mmengine.dataset import Compose
from mmengine.runner import Runner, ValLoop
from mmengine.structures import InstanceData

from agri_mm.deploy.graphs.detection import build_pipeline_network
from agri_mm.engine.model_state import unwrap_model
from agri_mm.inference.detection import EVALUATION_SCORE_THRESHOLD, DetectionPredictor
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.tiling import TileGrid
from agri_mm.registry import LOOPS


@LOOPS.register_module()
class TiledValLoop(ValLoop):
    """Predicts each validation image tile by tile.

    Args:
        runner: The runner.
        dataloader: Loads images at full size.
        evaluator: The evaluator, or its config.
        pipeline: The transforms that each tile passes through.
        metadata: The result of `DetectorMetadata.to_stored`.

    Attributes:
        input_count: The number of tiles in one validation, from which the training loop estimates its duration.
    """

    def __init__(self, runner: Runner, dataloader: Any, evaluator: Any, pipeline: list[dict], metadata: dict) -> None:
        super().__init__(runner, dataloader, evaluator)
        network = build_pipeline_network([unwrap_model(runner.model)], Compose(pipeline))
        options = PredictOptions(score_thr=EVALUATION_SCORE_THRESHOLD)
        self.predictor = DetectionPredictor(network, DetectorMetadata.from_stored(metadata), options)
        dataset = self.dataloader.dataset
        tile_size = (metadata["tile"], metadata["tile"])
        self.input_count = 0
        for index in range(len(dataset)):
            data_info = dataset.get_data_info(index)
            self.input_count += len(TileGrid((data_info["width"], data_info["height"]), tile_size))

    def run_iter(self, idx: int, data_batch: Any) -> None:
        self.runner.call_hook("before_val_iter", batch_idx=idx, data_batch=data_batch)
        rgb_images = [bgr.permute(1, 2, 0).numpy()[..., ::-1] for bgr in data_batch["inputs"]]
        samples = data_batch["data_samples"]
        for sample, predictions in zip(samples, self.predictor(rgb_images), strict=True):
            sample.pred_instances = InstanceData(
                bboxes=torch.from_numpy(predictions.boxes),
                scores=torch.from_numpy(predictions.scores),
                labels=torch.from_numpy(predictions.labels),
            )
            if self.predictor.metadata.has_masks or predictions.masks is not None:
                sample.pred_instances.polygons = predictions.get_masks().tolist()
            if predictions.keypoints is not None:
                sample.pred_instances.stems = torch.from_numpy(predictions.keypoints[:, 0])
        self.evaluator.process(data_samples=samples, data_batch=data_batch)
        self.runner.call_hook("after_val_iter", batch_idx=idx, data_batch=data_batch, outputs=samples)
