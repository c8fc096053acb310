from types import SimpleNamespace

import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.regression import RegressionPredictor


@pytest.mark.parametrize(("depths", "message"), [(None, r"Pass depths=\["), ([], "depths= has 0 items for 1 image")])
def test_array_without_its_depth_map_names_the_argument(depths, message):
    member = SimpleNamespace(settings={"depth_column": "depth"}, loader_options={"depth": {"kind": "sensor"}})
    with pytest.raises(UserError, match=message):
        RegressionPredictor([member], PredictOptions())(np.zeros((8, 8, 3), np.uint8), depths)
