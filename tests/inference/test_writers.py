import pytest
from PIL import Image

from agri_mm.fileio.files import write_csv
from agri_mm.inference.pipeline.detection import run_detection
from agri_mm.inference.writers.base import ResultWriter, SpooledWriter
from agri_mm.utils.process_group import ProcessGroup


class TotalCountWriter(SpooledWriter):
    def write_results(self):
        rows = ([frame.name, frame.size[0], len(predictions)] for frame, predictions in self.iterate_results())
        write_csv(self.output_directory / "totals.csv", ["image", "width", "total"], rows)


class InterruptingWriter(ResultWriter):
    def write_prediction(self, frame, prediction):
        if frame.name == "2.png":
            raise KeyboardInterrupt


@pytest.fixture
def image_directory(squares, tmp_path):
    """Four images, where `N.png` has N instances."""
    directory = tmp_path / "images"
    directory.mkdir()
    for count in range(4):
        boxes = [(16 * index, 8, 16 * index + 8, 24) for index in range(count)]
        Image.fromarray(squares.draw((64, 64), boxes)).save(directory / f"{count}.png")
    return directory


def test_extra_writer_receives_every_frame_in_order(squares, image_directory, tmp_path):
    squares.run_detection([image_directory], tmp_path / "out", [TotalCountWriter(tmp_path / "out")], batch=3)
    lines = (tmp_path / "out/totals.csv").read_text().splitlines()
    assert lines == ["image,width,total", "0.png,64,0", "1.png,64,1", "2.png,64,2", "3.png,64,3"]


def test_interrupted_run_leaves_the_previous_files_unchanged(squares, image_directory, tmp_path):
    output_directory = tmp_path / "out"
    squares.run_detection([image_directory / "3.png"], output_directory, pictures=False, coco=True)
    expected_files = {path.name: path.read_bytes() for path in output_directory.glob("[!.]*")}
    assert expected_files.keys() == {"predictions.csv", "counts.csv", "predictions.json"}
    with pytest.raises(KeyboardInterrupt):
        squares.run_detection([image_directory], output_directory, [InterruptingWriter()], pictures=False, coco=True)
    assert {name: (output_directory / name).read_bytes() for name in expected_files} == expected_files
    new_names = {path.name for path in output_directory.glob("[!.]*")} - expected_files.keys()
    assert new_names == {"predictions.partial.csv", "counts.partial.csv"}


def test_other_ranks_draw_their_shard_and_send_results_without_pixels(squares, image_directory, tmp_path):
    sent_lists = []

    def all_gather(items):
        sent_lists.append(items)
        return [[], items]

    process_group = ProcessGroup(rank=1, world_size=2, all_gather=all_gather)
    run_detection(squares.build_predictor(), [image_directory], tmp_path / "out", process_group)
    assert [(frame.name, frame.image) for frame, _ in sent_lists[1]] == [("2.png", None), ("3.png", None)]
    assert sorted(path.name for path in (tmp_path / "out").rglob("*.jpg")) == ["2.png.jpg", "3.png.jpg"]
    assert not (tmp_path / "out/predictions.csv").exists()
