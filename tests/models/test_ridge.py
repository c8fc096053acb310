import numpy as np
import pytest
import torch
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from agri_mm.models.regressors.ridge import RidgeRegression


def test_ridge_matches_scikit_learn_with_its_penalty_selected_on_groups():
    rng = np.random.default_rng(0)
    features = rng.normal(5, 3, (30, 40))
    signed = features[:, :20].sum(axis=1) - 100 + rng.normal(0, 10, 30)
    labels = np.c_[signed, (signed / 10 + 8) ** 2]
    labels[:3, 1] = np.nan
    groups = np.arange(30) // 3
    ridge = RidgeRegression(40, 2, penalties=(0.01, 0.5, 50))
    ridge.fit(torch.tensor(features), torch.empty(30, 0), torch.tensor(labels), groups.tolist())
    predicted = ridge(torch.tensor(features)).numpy()

    inputs = (features - features.mean(axis=0)) / features.std(axis=0)
    gram = inputs @ inputs.T / 40 + 10
    for index, (start, values) in enumerate([(0, signed), (3, np.sqrt(labels[3:, 1]))]):
        centred = values - values.mean()
        errors = {}
        for penalty in ridge.penalties:
            model = KernelRidge(penalty, kernel="precomputed")
            held_out = cross_val_predict(
                model, gram[start:, start:], centred, groups=groups[start:], cv=LeaveOneGroupOut()
            )
            errors[model] = np.mean((held_out - centred) ** 2)
        best = min(errors, key=errors.get)
        expected = best.fit(gram[start:, start:], centred).predict(gram[:, start:]) + values.mean()
        assert predicted[:, index] == pytest.approx(expected**2 + errors[best] if index else expected, abs=0.01)
