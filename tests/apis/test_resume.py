"""`train --resume` on a detector. The loop's own state is tested in engine/."""

import shutil

import pytest
import torch

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.generated_field import write_field
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from tests.fixtures.commands import read_directory_contents, run_command


@pytest.fixture(scope="module")
def expected_weights(tiny_config, field, tmp_path_factory):
    work_directory = tmp_path_factory.mktemp("uninterrupted")
    run_command("train", tiny_config, data=field, work_dir=work_directory)
    return Checkpoint.read(work_directory).weights


@pytest.fixture(scope="module")
def interrupted_run(tiny_config, field, tmp_path_factory):
    """The work directory of a run that was interrupted in its first step."""
    work_directory = tmp_path_factory.mktemp("interrupted")
    train_step = TimeBudgetTrainLoop._train_step

    def interrupt_step(loop, batch):
        loop._is_interrupted = True
        return train_step(loop, batch)

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(TimeBudgetTrainLoop, "_train_step", interrupt_step)
        run_command("train", tiny_config, data=field, work_dir=work_directory, status=130)
    assert not (work_directory / "model.pth").exists()
    return work_directory


@pytest.fixture
def work_directory(interrupted_run, tmp_path):
    return shutil.copytree(interrupted_run, tmp_path / "work")


def assert_same_weights(work_directory, expected_weights):
    torch.testing.assert_close(Checkpoint.read(work_directory).weights, expected_weights, rtol=0, atol=0)


def test_work_directory_resumes_without_a_config(work_directory, expected_weights):
    run_command("train", "--resume", work_dir=work_directory)
    assert_same_weights(work_directory, expected_weights)


def test_checkpoint_file_resumes_without_a_config(work_directory, expected_weights):
    run_command("train", "--resume", work_directory / "last.pth")
    assert_same_weights(work_directory, expected_weights)


@pytest.mark.parametrize(
    ("added_line", "changed_key"),
    [
        ("model.update(backbone=dict(stem_channels=16))", "model"),
        ("optim_wrapper = dict(optimizer=dict(lr=0.5))", "optim_wrapper"),
    ],
)
def test_changed_config_file_is_ignored_and_reported(
    added_line, changed_key, tiny_config, work_directory, expected_weights, tmp_path, capsys
):
    config = tmp_path / "changed.py"
    config.write_text(tiny_config.read_text() + added_line)
    run_command("train", config, "--resume", work_dir=work_directory)
    assert f"Resuming with the run's stored {changed_key}, which differ" in capsys.readouterr().out
    assert_same_weights(work_directory, expected_weights)


def test_unchanged_config_file_is_not_reported(tiny_config, field, work_directory, expected_weights, capsys):
    run_command("train", tiny_config, "--resume", data=field, work_dir=work_directory)
    assert "which differ" not in capsys.readouterr().out
    assert_same_weights(work_directory, expected_weights)


def test_refused_resume_changes_no_file(tiny_config, work_directory, tmp_path, capsys):
    (work_directory / ".last.pth.123.part").touch()
    other_data = write_field(tmp_path / "other", train=6, val=4, size=(96, 64), seed=1)
    same_names = write_field(tmp_path / "same_names", train=8, val=4, size=(96, 64), seed=1)
    expected = read_directory_contents(work_directory)
    for flags, message in [
        (dict(options=["model.neck.num_outs=4"]), "other settings or data (model)"),
        (dict(data=same_names), "other settings or data (images)"),
        (dict(data=other_data), "images)"),
        (dict(max_minutes=1e-9), "--max-minutes"),
    ]:
        run_command("train", tiny_config, "--resume", work_dir=work_directory, **flags, status=1)
        assert message in capsys.readouterr().err
        assert read_directory_contents(work_directory) == expected, message


def test_refused_optimizer_changes_no_existing_file(tiny_config, work_directory, capsys):
    """The optimizer is checked inside the runner, which has created its log directory by then."""
    expected = read_directory_contents(work_directory)
    options = ["optim_wrapper.optimizer.type=AdamW"]
    run_command("train", tiny_config, "--resume", work_dir=work_directory, options=options, status=1)
    assert "does not fit the configured AdamW" in capsys.readouterr().err
    assert read_directory_contents(work_directory).items() >= expected.items()


@pytest.mark.parametrize("has_config", [False, True])
def test_stored_run_config_with_a_dangerous_type_is_refused(has_config, tiny_config, work_directory, tmp_path, capsys):
    marker_path = tmp_path / "marker"
    content = torch.load(work_directory / "last.pth", weights_only=True)
    content["run_config"]["custom_hooks"] = [dict(type="os.mkdir", path=str(marker_path))]
    torch.save(content, work_directory / "last.pth")
    arguments = [tiny_config] if has_config else []
    run_command("train", *arguments, "--resume", work_dir=work_directory, status=1)
    assert "stored run config names the type 'os.mkdir'" in capsys.readouterr().err
    assert not marker_path.exists()
