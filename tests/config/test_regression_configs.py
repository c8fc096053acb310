import pytest
import torch
from mmpretrain.structures import DataSample
from torchvision.models import ShuffleNet_V2_X1_0_Weights, shufflenet_v2_x1_0

from agri_mm.config.loading import get_config_directory, load_config
from agri_mm.models.backbones.shufflenet import ShuffleNetBackbone
from agri_mm.registry import MODELS

FAMILY_DIRECTORY = get_config_directory() / "cidr_mobilenet"
PAPER_CONFIG_PATHS = sorted(
    path
    for subdirectory in ("modalities", "trunks", "ablations")
    for path in (FAMILY_DIRECTORY / subdirectory).glob("*.py")
)


@pytest.mark.parametrize(
    ("name", "expected"), [("chili", 3_276_733), ("modalities/dual", 1_854_881), ("modalities/rgb", 927_585)]
)
def test_parameter_counts(name, expected):
    model = MODELS.build(load_config(f"cidr_mobilenet/{name}").model)
    assert sum(parameter.numel() for parameter in model.parameters()) == expected


@pytest.mark.parametrize("path", [FAMILY_DIRECTORY / "chili.py", *PAPER_CONFIG_PATHS], ids=lambda path: path.stem)
def test_paper_configs_keep_the_hyperparameters_and_train_every_parameter(path):
    cfg = load_config(path)
    assert cfg.optim_wrapper.optimizer == dict(type="AdamW", lr=1e-4, weight_decay=1e-4)
    assert (cfg.train_cfg.max_epochs, cfg.train_dataloader.batch_size, cfg.photo.size) == (100, 16, (224, 224))
    assert (cfg.regression.folds, cfg.randomness.seed) == (10, 42)
    model = MODELS.build(cfg.model)
    losses = model(torch.rand(2, 4, 64, 64), [DataSample().set_gt_score([value]) for value in (0.1, 0.9)], mode="loss")
    sum(losses.values()).backward()
    assert [name for name, parameter in model.named_parameters() if parameter.grad is None] == []


@pytest.mark.parametrize("path", sorted((FAMILY_DIRECTORY / "ablations").glob("*.py")), ids=lambda path: path.stem)
def test_ablation_has_exactly_the_components_in_its_name(path):
    model = load_config(path).model
    enabled = dict(
        cfif=model.fusion.type == "CFIF", mdbr=model.head.type == "MDBRHead", ranking=model.head.losses.ranking
    )
    assert [name for name, is_enabled in enabled.items() if is_enabled] == path.stem.split("_")


def test_shufflenet_loads_torchvisions_weights_with_a_mean_stem(monkeypatch):
    reference = shufflenet_v2_x1_0().eval()
    monkeypatch.setattr(ShuffleNet_V2_X1_0_Weights, "get_state_dict", lambda *_, **__: reference.state_dict())
    backbone = ShuffleNetBackbone(in_channels=1).eval()
    depth = 1e4 * torch.rand(1, 1, 32, 32)
    backbone.init_weights()
    reference.fc = torch.nn.Identity()
    torch.testing.assert_close(backbone(depth)[0].flatten(1), reference(depth.expand(1, 3, 32, 32) / 3))
