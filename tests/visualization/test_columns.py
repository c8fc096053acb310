import base64
import csv
import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.columns import build_column_sections
from agri_mm.visualization.page import write_page


@pytest.fixture(scope="module")
def sections():
    labels = np.arange(1.0, 13)[:, None]
    rows = [
        dict(id=f"p{n}", site="=A" if n < 6 else "<b>$", height=f"{n},5", day=f"2024-03-0{1 + n % 2}", crop="rye")
        for n in range(12)
    ]
    predicted = np.where(labels <= 6, labels / 2, labels + 1)
    names = [row["id"] for row in rows]
    predictions = RegressionPredictions(
        names, [], ["mass"], predicted, labels, labels, rows, [], None, None, low=predicted - 1, high=predicted + 1
    )
    return build_column_sections(predictions)


def test_scores_are_broken_down_by_each_column_that_varies(sections):
    tables = {section.title: section.blocks[0] for section in sections[:-1]}
    assert list(tables) == ["Scores by site", "Scores by day", "Scores by height"]
    second, first = (
        dict(zip(tables["Scores by site"].header, row, strict=True)) for row in tables["Scores by site"].rows
    )
    assert [first[name] for name in ("images", "bias", "slope", "coverage")] == pytest.approx([6, -1.75, 0.5, 2 / 6])
    assert [second[name] for name in ("images", "bias", "slope", "coverage")] == pytest.approx([6, 1, 1, 1])
    assert [row[1] for row in tables["Scores by height"].rows] == [
        "0.5 to 2.5",
        "3.5 to 5.5",
        "6.5 to 8.5",
        "9.5 to 11.5",
    ]


def test_page_offers_tables_as_csv_and_plots_as_svg(sections, tmp_path):
    write_page(tmp_path / "page.html", "Report", sections)
    links = re.findall(r'download="[^"]*\.(\w+)" href="data:[^,]+,([^"]+)"', (tmp_path / "page.html").read_text())
    tables = [list(csv.reader(io.StringIO(base64.b64decode(data).decode()))) for kind, data in links if kind == "csv"]
    plots = [ElementTree.fromstring(base64.b64decode(data)) for kind, data in links if kind == "svg"]
    assert tables[0][2][:5] == ["mass", "'=A", "6", "3.5", "-1.75"]
    assert (len(tables), len(plots)) == (3, 4)
    assert "<b>$ (6)" in "".join(plots[2].itertext())
