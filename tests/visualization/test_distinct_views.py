from PIL import Image

from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.visualization.distinct_views import select_distinct_views
from tests.fixtures.ground import FRAME_SIZE, Ground


def test_shifted_frames_are_skipped_and_an_image_does_not_repeat_itself(tmp_path):
    ground = Ground()
    records = []
    for x in (0, 3, 0, 200, 10, 194, 380, 100):
        path = tmp_path / f"{x}.png"
        Image.fromarray(ground.render_frame(x)).save(path)
        records.append(ImageRecord(name=path.name, path=path, size=FRAME_SIZE, group=""))
    assert select_distinct_views(records, 4, ImageOptions()) == [0, 2, 3, 6]
