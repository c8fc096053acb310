"""Reading the table columns that a regressor takes as inputs."""

from collections.abc import Mapping, Sequence

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.tables import Table, normalize_column_name


def normalize_covariates(table: Table, names: Sequence[str]) -> Table:
    """Return `table` with the columns `names` in the notation that `parse_covariates` reads.

    Raises:
        UserError: If a column is absent, or one of its cells is empty or not a number.
    """
    for name in names:
        if not (column := table.find_column(name)):
            raise UserError(f'{table.path} has no column "{name}", which the model takes as a covariate. Add it.')
        values = table.parse_numbers(column)
        if np.isnan(values).any():
            reason = "leaves a covariate without a value. Fill it in, or remove the row."
            raise table.build_cell_error(int(np.isnan(values).argmax()), column, reason)
        table = table.replace_column(column, [f"{value:.15g}" for value in values])
    return table


def parse_covariates(row: Mapping[str, str], names: Sequence[str]) -> list[float]:
    """Return the values of `names` in one row of a normalized table.

    Raises:
        UserError: If the row lacks one.
    """
    cells = {normalize_column_name(column): cell for column, cell in row.items()} if names else {}
    try:
        return [float(cells[normalize_column_name(name)]) for name in names]
    except KeyError:
        raise UserError(
            f"This model needs the covariates {', '.join(names)}. Pass a table with a column of images and a column "
            "for each, or covariates={NAME: values} in Python."
        ) from None
