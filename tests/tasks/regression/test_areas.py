import pytest

from agri_mm.config.loading import load_config
from agri_mm.errors import UserError
from agri_mm.inference.writers.regression import PerHectareColumns, UnknownAreaNotice
from agri_mm.registry import REPORTERS
from agri_mm.tasks.regression.areas import VERIFIED_AREA_KEY, build_outputs, select_sections, verify_area

PUBLISHED_ROW = dict(image_path="train/ID17.jpg", Sampling_Date="2015/9/4", State="Tas", Pre_GSHH_NDVI="0.62")


@pytest.fixture(scope="module")
def settings():
    """The `regression` of a pasture model as version 1 stores it."""
    shipped = load_config("pasture/laptop").regression.to_dict()
    return shipped | {"units": dict.fromkeys(shipped["targets"], "g")}


def list_conversions(settings, area=None):
    outputs = build_outputs(settings, area, REPORTERS.build)
    return [(output.square_metres, output.targets) for output in outputs if isinstance(output, PerHectareColumns)]


@pytest.mark.parametrize(
    "change", [{"Sampling_Date": "2026/9/4"}, {"State": "Otago"}, {"image_path": "p1.jpg"}, {"Pre_GSHH_NDVI": ""}]
)
def test_one_row_from_elsewhere_breaks_the_signature(settings, change):
    assert verify_area(settings, [PUBLISHED_ROW])
    assert not verify_area(settings, [PUBLISHED_ROW, PUBLISHED_ROW | change])


def test_shipped_area_needs_a_verified_model(settings):
    assert list_conversions(settings) == []
    assert isinstance(build_outputs(settings, None, REPORTERS.build)[0], UnknownAreaNotice)
    assert list_conversions(settings | {VERIFIED_AREA_KEY: True}) == [(0.21, settings["targets"])]


@pytest.mark.parametrize(("is_verified", "row", "expected"), [(1, PUBLISHED_ROW, 1), (1, {}, 0), (0, PUBLISHED_ROW, 0)])
def test_report_needs_a_verified_model_and_published_rows(settings, is_verified, row, expected):
    sections = select_sections(settings | {VERIFIED_AREA_KEY: is_verified}, [row])
    assert len(sections) == 4 + expected
    assert [section["type"] for section in sections].count("PerHectareTable") == expected


def test_own_area_holds_and_the_option_replaces_it(settings):
    own = settings | {"outputs": [dict(type="PerHectareColumns", square_metres=0.5, targets=settings["targets"])]}
    assert list_conversions(own) == [(0.5, settings["targets"])]
    assert list_conversions(own, area=2) == [(2, settings["targets"])]


def test_area_converts_only_targets_in_grams():
    settings = dict(targets=["a", "b", "c", "d"], units=dict(a="g", b="cm", c="Grams"), outputs=[])
    assert list_conversions(settings, area=0.25) == [(0.25, ["a", "c"])]
    with pytest.raises(UserError, match="no target is in grams: a, b, c, d"):
        list_conversions(settings | {"units": dict(a="g/m2", b="kg")}, area=0.25)
