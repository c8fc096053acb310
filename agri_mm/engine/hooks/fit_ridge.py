"""Fitting a regressor's ridge regression, which needs the features of all training images at once."""

from collections.abc import Sequence
from itertools import batched
from typing import Any

import torch
from mmengine.dataset import Compose, pseudo_collate
from mmengine.hooks import Hook
from mmengine.runner import Runner
from tqdm import tqdm

from agri_mm.datasets.transforms.deferred import defer_pipeline
from agri_mm.engine.model_state import has_trainable_parameters, unwrap_model
from agri_mm.registry import HOOKS

_BATCH_SIZE = 4


@HOOKS.register_module()
class FitRidgeHook(Hook):
    """Fits `model.ridge` before training, and again after each epoch if the backbone is trained.

    Args:
        pipeline: The test pipeline, so that the images are not augmented.
        defer_loading: See `RegressionDataset`.
    """

    priority = "VERY_HIGH"

    def __init__(self, pipeline: Sequence[dict], defer_loading: bool = False) -> None:
        self.pipeline = defer_pipeline(Compose(pipeline)) if defer_loading else Compose(pipeline)

    def before_train(self, runner: Runner) -> None:
        if runner.iter == 0:
            self._fit_ridge(runner)

    def after_train_epoch(self, runner: Runner) -> None:
        if has_trainable_parameters(unwrap_model(runner.model).get_submodule("backbone")):
            self._fit_ridge(runner)

    @torch.no_grad()
    def _fit_ridge(self, runner: Runner) -> None:
        dataset = runner.train_dataloader.dataset
        infos = [dataset.get_data_info(index) for index in range(len(dataset))]
        model: Any = unwrap_model(runner.model).eval()
        embeddings = []
        samples = []
        for batch in batched(tqdm(infos, "Computing features", unit="image", delay=2, leave=False), _BATCH_SIZE):
            data = model.data_preprocessor(pseudo_collate([self.pipeline(dict(info)) for info in batch]))
            embeddings.append(model.compute_embedding(model.extract_flip_features(data["inputs"])))
            samples += data["data_samples"]
        labels = torch.tensor([info["gt_score"] for info in infos])
        groups = [info["group"] for info in infos]
        model.ridge.fit(torch.cat(embeddings), model.collect_covariates(samples), labels, groups)
