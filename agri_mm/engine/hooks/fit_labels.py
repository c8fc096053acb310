"""Fitting a regressor's label statistics before training."""

from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner

from agri_mm.engine.model_state import unwrap_model
from agri_mm.registry import HOOKS


@HOOKS.register_module()
class FitLabelsHook(Hook):
    """Calls the model's `fit` with the targets and metadata of the training split only."""

    priority = "VERY_HIGH"

    def before_run(self, runner: Runner) -> None:
        """Fit before an `EMAHook` copies the model."""
        dataset = runner.train_dataloader.dataset
        data_infos = [dataset.get_data_info(index) for index in range(len(dataset))]
        targets = torch.tensor([data_info["gt_score"] for data_info in data_infos])
        model: Any = unwrap_model(runner.model)
        model.fit(targets, [data_info["columns"] for data_info in data_infos])

    def before_train(self, runner: Runner) -> None:
        """Fit again, since initial weights hold another dataset's statistics. A resumed run keeps its own."""
        if runner.iter == 0:
            self.before_run(runner)
