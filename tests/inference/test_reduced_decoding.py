import numpy as np
import pytest
from PIL import Image

from tests.fixtures.commands import read_rows

BOX = 400, 800, 1200, 1500


@pytest.mark.parametrize(("options", "expected_size"), [({}, (1000, 1400)), (dict(full_size=True), (2000, 2800))])
def test_boxes_of_a_reduced_jpeg_are_in_the_upright_files_pixels(squares, tmp_path, options, expected_size):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(squares.draw((2000, 2800), [BOX]))).save(tmp_path / "a.jpg", exif=exif)
    assert not squares.run_detection([tmp_path / "a.jpg"], tmp_path / "out", input_size=(200, 280), tile=0, **options)
    [row] = read_rows(tmp_path / "out/predictions.csv")
    assert [float(row[name]) for name in ("x0", "y0", "x1", "y1")] == pytest.approx(BOX, abs=10)

    picture = Image.open(next((tmp_path / "out/pictures").iterdir()))
    assert picture.size == expected_size
    is_outline = np.asarray(picture)[expected_size[1] * 4 // 10, :, 2] > 150
    assert np.flatnonzero(is_outline)[[0, -1]] * 2000 / picture.width == pytest.approx([400, 1200], abs=20)


@pytest.mark.parametrize("options", [dict(tile=512), {}])
def test_image_that_may_be_tiled_is_decoded_at_full_size(squares, tmp_path, options):
    Image.fromarray(squares.draw((2800, 2000))).save(tmp_path / "a.jpg")
    predictor = squares.build_predictor(**options)
    assert not predictor.load_frame(tmp_path / "a.jpg", predictor.image_options).is_reduced
