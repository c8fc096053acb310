import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.tasks.regression.ranges import fit_ranges


@pytest.mark.parametrize(
    ("heading", "labels", "expected"),
    [
        ("Lodging (1-9)", [2, 8], [1, 9]),
        ("Cover %", [20, 80], [0, 100]),
        ("canopy_cover", [0.2, 0.8], [0, 1]),
        ("Disease score", [1, 5], [1, 5]),
        ("Yield (% of control)", [80, 120], None),
        ("Root mass 0-30", [1, 4], None),
        ("recovery_g", [0.2, 0.8], None),
        ("leaves", [4, 15], None),
    ],
)
def test_range_is_inferred_only_where_heading_and_labels_agree(heading, labels, expected):
    assert fit_ranges([heading], np.array([*labels, np.nan])[:, None], {}).get(heading) == expected


def test_stated_range_must_name_a_target_and_contain_its_labels():
    labels = np.array([[2.0], [8]])
    assert fit_ranges(["vigour"], labels, dict(vigour=(0, 10))) == dict(vigour=[0, 10])
    for stated, message in (dict(vigour=(0, 5)), "labels are 2 to 8"), (dict(vigor=(0, 9)), "Use one of: vigour"):
        with pytest.raises(UserError, match=message):
            fit_ranges(["vigour"], labels, stated)
