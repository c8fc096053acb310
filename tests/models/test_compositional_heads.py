import math

import pytest
import torch
from mmpretrain.structures import DataSample

from agri_mm.errors import UserError
from agri_mm.models.layers.metadata import MetadataInjection
from agri_mm.registry import MODELS

TARGETS = ["plant", "leaf", "root", "shoot", "stem"]
SUMS = dict(plant=["shoot", "root"], shoot=["leaf", "stem"])
LABELS = torch.tensor([[6.0, 1, 2, 4, 3], [60, 10, 20, 40, 30], [33, math.nan, 11, math.nan, math.nan]])
METADATA = dict(numbers={"Height cm": 100}, months=["Date"], categories=dict(Species=["Clover", "Rye_grass"]))
HEADS = [("CompositionalHead", {}), ("DensityHead", {}), ("DensityHead", dict(mix=True, exponent=2))]


def build_head(head_type="CompositionalHead", **options):
    return MODELS.build(dict(type=head_type, in_channels=4, targets=TARGETS, sums=SUMS) | options).eval()


@pytest.mark.parametrize(("head_type", "options"), HEADS)
@pytest.mark.parametrize("weight_std", [0.01, 1, 30])
@pytest.mark.parametrize("autocast", [False, True])
def test_components_are_non_negative_and_sum_to_targets(head_type, options, weight_std, autocast):
    model = build_head(head_type, **options)
    for parameter in model.parameters():
        parameter.data.normal_(0, weight_std)
    with torch.autocast("cpu", torch.bfloat16, enabled=autocast):
        plant, leaf, root, shoot, stem = masses = model(torch.randn(2, 50, 4, 3, 3).unbind()).T
    assert masses.min() >= 0
    torch.testing.assert_close((shoot, plant), (leaf + stem, shoot + root), rtol=1e-6, atol=0)


@pytest.mark.parametrize("mix", [False, True])
def test_density_starts_at_the_mean_for_any_grid(mix):
    model = build_head("DensityHead", mix=mix)
    model.fit(LABELS, [])
    for grid_size in 2, 5:
        assert model([torch.randn(1, 4, grid_size, grid_size)])[0].tolist() == pytest.approx([33, 5.5, 11, 22, 16.5])


def test_the_mix_divides_the_total_without_changing_it():
    model = build_head("DensityHead", mix=True)
    model.fit(LABELS, [])
    model.bias.data[0] = math.log(5)  # Changes the ratio of leaf, root and stem from 1:2:3 to 5:2:3.
    assert model([torch.randn(1, 4, 2, 2)])[0].tolist() == pytest.approx([33, 16.5, 6.6, 26.4, 9.9])


@pytest.mark.parametrize(("labels", "expected"), [([6.0, 0, 2, 4, 4], [6, 0, 2, 4, 4]), ([0.0] * 5, [0] * 5)])
def test_absent_component_stays_zero_with_mix(labels, expected):
    model = build_head("DensityHead", mix=True)
    feature_maps = [torch.randn(1, 4, 2, 2)]
    labels = torch.tensor([labels])
    model.fit(labels, [])
    model.loss(feature_maps, labels + 1)["loss_huber"].backward()
    assert model(feature_maps)[0].tolist() == pytest.approx(expected)
    assert model.weight.grad.isfinite().all()


@pytest.mark.parametrize(("copies", "expected"), [(1, 6 / 3 * 2**2), (10, 6 / 30 * 2**2)])
def test_penalty_is_divided_by_image_count(copies, expected):
    model = build_head("DensityHead", penalty=6)
    model.fit(LABELS.repeat(copies, 1), [])
    model.weight.data[0, 0] = 2
    assert model.loss([torch.zeros(3, 4, 1, 1)], LABELS)["loss_penalty"].item() == pytest.approx(expected)


@pytest.mark.parametrize("mix", [False, True])
@pytest.mark.parametrize("exponent", [1, 2])
def test_density_learns_where_the_mass_is_from_totals_alone(exponent, mix):
    occupancy = (torch.rand(64, 1, 3, 6) < torch.rand(64, 1, 1, 1)).float()
    masses = 2 * occupancy * occupancy.mean(dim=(2, 3), keepdim=True) ** (exponent - 1)
    feature_maps = (100 * torch.cat([occupancy, 1 - occupancy], dim=1)).chunk(2, dim=3)
    labels = masses.sum(dim=(2, 3))
    model = MODELS.build(dict(type="DensityHead", in_channels=2, exponent=exponent, mix=mix))
    model.fit(labels, [])
    optimizer = torch.optim.Adam(model.parameters(), 0.1)
    for _ in range(300):
        optimizer.zero_grad()
        model.loss(feature_maps, labels)["loss_huber"].backward()
        optimizer.step()
    predictions = model.eval().predict(feature_maps)
    torch.testing.assert_close(predictions["map"], masses, atol=0.15, rtol=0)
    torch.testing.assert_close(predictions["map"].sum(dim=(2, 3)), predictions["score"])


def test_a_sum_without_its_terms_is_predicted_directly():
    assert build_head(targets=["plant"]).component_names == ["plant"]
    assert build_head(targets=["plant", "root", "shoot"]).component_names == ["root", "shoot"]


@pytest.mark.parametrize(
    ("sums", "message"),
    [(dict(shoot=["leaf", "steam"]), '"steam", which is not in targets'), (SUMS | dict(leaf=["plant"]), "has a cycle")],
)
def test_invalid_sums_are_rejected(sums, message):
    with pytest.raises(UserError, match=message):
        build_head(sums=sums)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (LABELS * torch.tensor([1, 1, 1, 2, 1]), '"shoot" differ from the sum'),
        (-LABELS, '"plant" has negative labels'),
    ],
)
def test_inconsistent_or_negative_labels_are_rejected(labels, message):
    with pytest.raises(UserError, match=message):
        build_head().fit(labels, [])


def test_missing_label_does_not_mask_an_inconsistent_sum():
    labels = torch.tensor([[math.nan, 1, math.nan, 9, 3], [math.nan, 1, math.nan, 9, 3], [60, 10, 20, 40, 30]])
    with pytest.raises(UserError, match='"shoot" differ from the sum'):
        build_head().fit(labels, [])


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"Height cm": "12.5", "Date": "2015/3/4", "Species": "Clover"}, [0.125, 1, 0, 1, 0]),
        ({"height_CM": "12,5", "DATE": "30.06.2015", "species": "rye grass"}, [0.125, 0, -1, 0, 1]),
        ({"Height cm": "", "Date": "NA", "Species": "Lucerne"}, [0] * 5),
        ({}, [0] * 5),
    ],
)
def test_metadata_vector(row, expected):
    assert MetadataInjection(4, **METADATA).encode_row(row) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"Height cm": "tall", "Date": "", "Species": ""}, '"tall" in column "Height cm" is not a number'),
        ({"Height cm": "", "Date": "3/4/2015", "Species": ""}, "day-first or month-first"),
        ({"Height cm": "", "Date": ""}, 'column "Species" is missing'),
    ],
)
def test_invalid_metadata_is_rejected_before_training(row, message):
    with pytest.raises(UserError, match=message):
        build_head(metadata=METADATA).fit(LABELS, [row])


def test_metadata_is_withheld_from_a_fifth_of_training_images():
    model = MetadataInjection(4, dropout=0, **METADATA)
    features = torch.zeros(2000, 4)
    is_withheld = torch.isclose(model(features, [{"Species": "Clover"}] * 2000), model(features)).all(dim=1)
    assert is_withheld.float().mean().item() == pytest.approx(0.2, abs=0.03)


def test_the_main_prediction_uses_no_metadata():
    model = build_head(metadata=METADATA)
    feature_maps = [torch.randn(1, 4, 2, 2)]
    with_row, without_row = (
        model.predict(feature_maps, [DataSample(metainfo=dict(columns=row))]) for row in ({"Species": "Clover"}, {})
    )
    assert torch.equal(with_row["score"], without_row["score"])
    assert torch.equal(without_row["with_metadata"], without_row["score"])
    assert not torch.equal(with_row["with_metadata"], with_row["score"])


def test_median_head_ignores_missing_labels():
    model = MODELS.build(dict(type="MedianHead", targets=TARGETS))
    model.fit(LABELS, [])
    assert model([torch.zeros(2, 3, 1, 1)]).tolist() == [[33, 5.5, 11, 22, 16.5]] * 2


def test_blend_head_weights_its_members():
    member = dict(backbone=dict(type="TimmBackbone", model_name="test_efficientnet"), head=dict(type="MedianHead"))
    model = MODELS.build(dict(type="BlendHead", members=[dict(member, weight=0.55), dict(member, weight=0.45)])).eval()
    model.fit(torch.tensor([[100.0]]), [])
    model.heads[1].median.fill_(200)
    assert model([torch.zeros(1, 3, 32, 32)]).item() == pytest.approx(145)


@pytest.mark.parametrize(("scale", "difference"), [("log1p", math.log(9 / 4)), ("sqrt1p", 3 - 2)])
def test_compressed_loss(scale, difference):
    loss = MODELS.build(dict(type="CompressedLoss", scale=scale, loss=dict(type="HuberLoss", delta=5)))
    assert loss(torch.tensor([[8.0, 1.0]]), torch.tensor([[3.0, math.nan]])).item() == pytest.approx(difference**2 / 2)
