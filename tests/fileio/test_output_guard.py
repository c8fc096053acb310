import os
import random
import shutil
import subprocess
import sys

import pytest

from agri_mm.errors import UserError
from agri_mm.fileio.files import rename_reserved_columns, write_text
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.fileio.output_paths import build_video_visualization_name, build_visualization_name


def write_recorded(guard, *names):
    paths = [guard.directory / name for name in names]
    for path in paths:
        write_text(path, "ours")
    guard.record_paths(paths)
    return paths


def test_only_unchanged_files_of_the_same_command_may_be_replaced(tmp_path):
    guard = OutputGuard(tmp_path, "predict")
    own_path, changed_path = write_recorded(guard, "own.csv", "changed.csv")
    (other_path,) = write_recorded(OutputGuard(tmp_path, "test"), "other.csv")
    changed_path.write_text("mine")
    os.utime(changed_path, (1, 1))
    user_path = tmp_path / "user.csv"
    user_path.write_text("ours")
    guard.check_paths([own_path, tmp_path / "new.csv"])
    for path, reason in ((changed_path, "was changed"), (other_path, "was not"), (user_path, "was not")):
        with pytest.raises(UserError, match=f"{path.name} {reason}.*--overwrite"):
            guard.check_paths([own_path, path])
        OutputGuard(tmp_path, "predict", overwrite=True).check_paths([path])


def test_is_own_applies_only_to_files_that_no_manifest_lists(tmp_path):
    guard = OutputGuard(tmp_path, "predict")
    (tmp_path / "released.csv").write_text("ours")
    guard.check_paths([tmp_path / "released.csv"], is_own=lambda path: True)
    assert [path.name for path in tmp_path.iterdir()] == ["released.csv"]
    with pytest.raises(UserError, match="was not written by `predict`"):
        guard.check_paths(write_recorded(OutputGuard(tmp_path, "test"), "other.csv"), is_own=lambda path: True)


def test_input_is_neither_replaced_nor_removed(tmp_path):
    (path,) = write_recorded(OutputGuard(tmp_path, "test"), "labels.csv")
    (tmp_path / "link.csv").symlink_to(path)
    guard = OutputGuard(tmp_path, "test", inputs=[tmp_path / "link.csv"])
    with pytest.raises(UserError, match="is an input"):
        guard.check_paths([path])
    guard.remove_stale([])
    assert path.exists()


def test_stale_files_are_removed_from_a_copied_directory(tmp_path):
    write_recorded(OutputGuard(tmp_path / "a", "predict"), "kept", "changed", "maps/m/stale")
    directory = shutil.copytree(tmp_path / "a", tmp_path / "b", copy_function=shutil.copyfile)
    (directory / "changed").write_text("by the user")
    OutputGuard(directory, "predict").remove_stale([directory / "kept"])
    assert sorted(path.name for path in directory.glob("[!.]*")) == ["changed", "kept"]
    assert (tmp_path / "a/maps/m/stale").exists()


def test_failed_write_does_not_adopt_a_users_file(tmp_path):
    user_path, own_path = tmp_path / "user.csv", tmp_path / "own.csv"
    user_path.write_text("mine")
    with pytest.raises(KeyboardInterrupt), OutputGuard(tmp_path, "test").track_paths([user_path, own_path]):
        write_text(own_path, "ours")
        raise KeyboardInterrupt
    OutputGuard(tmp_path, "test").remove_stale([])
    assert user_path.exists() and not own_path.exists()


def test_lock_excludes_another_process_and_ends_with_it(tmp_path):
    code = (
        "import sys, pathlib; from agri_mm.fileio.output_guard import lock_directory\n"
        "with lock_directory(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        with pytest.raises(UserError, match="Another agri-mm process"), lock_directory(tmp_path):
            pass
        process.kill()
    with lock_directory(tmp_path):
        pass


@pytest.mark.parametrize("name", ["a" * 251 + ".csv", "ü" * 125 + ".csv"], ids=["ascii", "multibyte"])
def test_longest_file_name_is_written_atomically(tmp_path, name):
    write_text(tmp_path / name, "text")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "text"}


@pytest.mark.parametrize(
    ("build_name", "suffixes"),
    [(build_visualization_name, [".jpg", ".jpeg", ".png", ".x"]), (build_video_visualization_name, [".mp4", ".avi"])],
)
def test_visualization_names_are_unique_and_short_enough(build_name, suffixes):
    generator = random.Random(0)
    stems = ["a", "a" * 240, "ü" * 120]
    names = {generator.choice(stems) + "".join(generator.choices(suffixes, k=index % 4)) for index in range(2000)}
    names = {name for name in names if build_name is build_visualization_name or "." in name}
    output_names = set(map(build_name, names))
    assert len(output_names) == len(names)
    assert max(len(name.encode()) for name in output_names) <= 255


def test_reserved_columns_get_unique_names():
    names = ["image", "image_count", "weed"]
    assert rename_reserved_columns(names, ["image"], "_count") == ["image_count_count", "image_count", "weed"]
