import timm

from agri_mm.apis.profile import profile
from agri_mm.apis.train import train
from agri_mm.config.loading import load_config
from tests.fixtures.commands import run_command


def test_counts_of_a_transformer_match_a_worked_answer(plants, tmp_path, capsys):
    cfg = load_config("cidr_mobilenet/laptop", {"photo.size": (32, 32), "train_cfg.max_epochs": 1})
    size = dict(embed_dim=8, depth=1, num_heads=2, img_size=32)
    cfg.model.backbone.update(model_name="vit_tiny_patch16_224", pretrained=False, **size)
    cfg.model.head.in_channels = 8
    train(cfg, plants, work_dir=tmp_path, report=False)
    result = profile(tmp_path, repeats=1)

    # Multiply-adds for 4 patches and a class token: the stem, 12 width^2 for each token, and the head.
    layer_count = 4 * 8 * 3 * 16 * 16 + 5 * 12 * 8 * 8 + 8
    attention_count = 2 * 5 * 5 * 8
    flip_count = 2
    assert result.layer_flops == 2 * flip_count * layer_count
    assert result.flops == 2 * flip_count * (layer_count + attention_count)
    backbone = timm.create_model("vit_tiny_patch16_224", num_classes=0, **size)
    assert result.parameter_count == sum(parameter.numel() for parameter in backbone.parameters()) + 9
    run_command("profile", tmp_path)
    assert "2 x multiply-adds" in capsys.readouterr().out
