"""Fusion of tabular metadata with image features (Mandal, arXiv:2603.07819, section III-E)."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_missing, parse_date_candidates, parse_number
from agri_mm.fileio.tables import normalize_column_name


class MetadataInjection(nn.Module):
    """Embed each image's table row, concatenate it with the image's feature vector, and project back to `dim`.

    A missing column, an empty cell and an unknown category are all encoded as zeros.

    Args:
        dim: Size of the feature vector.
        numbers: The divisor of each numeric column, by column name.
        months: Names of date columns, encoded as the sine and cosine of the month.
        categories: The values of each categorical column, by column name. They are one-hot encoded.
        hidden: Size of the embedding.
        dropout: Dropout probability in the embedding.
        withhold: Fraction of training images whose metadata is zeroed, since deployment has none.
    """

    def __init__(
        self,
        dim: int,
        numbers: dict[str, float] | None = None,
        months: Sequence[str] = (),
        categories: dict[str, Sequence[str]] | None = None,
        hidden: int = 64,
        dropout: float = 0.2,
        withhold: float = 0.2,
    ) -> None:
        super().__init__()
        self.numbers = dict(numbers or {})
        self.months = list(months)
        self.withhold = withhold
        self.categories = {
            column: list(map(normalize_column_name, names)) for column, names in (categories or {}).items()
        }
        input_dim = len(self.encode_row({}))
        self.embed = nn.Sequential(
            nn.Linear(input_dim, hidden), nn.GELU(), nn.Dropout(dropout), nn.Linear(hidden, hidden)
        )
        self.project = nn.Sequential(nn.Linear(dim + hidden, dim), nn.GELU())

    def forward(self, features: Tensor, rows: Sequence[dict[str, str]] | None = None) -> Tensor:
        """(batch, dim), and optionally a table row for each image -> (batch, dim)."""
        if rows is None:
            metadata = features.new_zeros(features.shape[0], len(self.encode_row({})))
        else:
            metadata = features.new_tensor([self.encode_row(row) for row in rows])
        if self.training:
            metadata = metadata * (torch.rand_like(metadata[:, :1]) >= self.withhold)
        return self.project(torch.cat([features, self.embed(metadata)], dim=1))

    def encode_row(self, row: dict[str, str]) -> list[float]:
        """Return the numeric, month and one-hot features of a table row, in that order."""
        cells = {normalize_column_name(column): cell for column, cell in row.items() if not is_missing(cell)}
        vector = []
        for column, divisor in self.numbers.items():
            cell = cells.get(normalize_column_name(column))
            vector.append(_parse_number_cell(cell, column) / divisor if cell else 0.0)
        for column in self.months:
            cell = cells.get(normalize_column_name(column))
            if cell:
                angle = math.tau * _parse_month_cell(cell, column) / 12
                vector += [math.sin(angle), math.cos(angle)]
            else:
                vector += [0.0, 0.0]
        for column, names in self.categories.items():
            cell = normalize_column_name(cells.get(normalize_column_name(column), ""))
            vector += [float(name == cell) for name in names]
        return vector

    def validate_rows(self, rows: Sequence[dict[str, str]]) -> None:
        """Raise UserError if no training row has a configured column, or if a cell cannot be parsed."""
        table_columns = {normalize_column_name(column) for row in rows for column in row}
        for column in (*self.numbers, *self.months, *self.categories):
            if normalize_column_name(column) not in table_columns:
                raise UserError(
                    f'The metadata column "{column}" is missing from the table. Add it, or change model.head.metadata.'
                )
        for row in rows:
            self.encode_row(row)


def _parse_number_cell(cell: str, column: str) -> float:
    decimal_mark = "," if "," in cell and "." not in cell else "."
    try:
        return parse_number(cell, decimal_mark)
    except ValueError as error:
        raise UserError(f'"{cell}" in column "{column}" {error}') from None


def _parse_month_cell(cell: str, column: str) -> int:
    months = {candidate.month for candidate in parse_date_candidates(cell).values()}
    if len(months) != 1:
        reason = "could be day-first or month-first" if months else "is not a date"
        raise UserError(f'"{cell}" in column "{column}" {reason}. Write dates as 2024-03-31.')
    return months.pop()
