"""The `predict` command for a regressor, over images and tables of images."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from agri_mm.errors import UserError
from agri_mm.fileio.output_paths import build_relative_names, build_visualization_names, find_input_images
from agri_mm.fileio.regression_images import ImageInfo, build_image_infos
from agri_mm.fileio.sensor_depth import find_depth_map
from agri_mm.fileio.tables import TABLE_SUFFIXES
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.pipeline.failures import FailureLog
from agri_mm.inference.pipeline.journal import build_input_key, describe_settings, list_model_files
from agri_mm.inference.pipeline.journaled_members import StoredMember, StoringMember
from agri_mm.inference.pipeline.output_directory import OutputDirectory, open_output_directory
from agri_mm.inference.pipeline.released_outputs import find_regression_outputs
from agri_mm.inference.regression import Output, RegressionPredictor
from agri_mm.inference.writers import groups
from agri_mm.inference.writers.regression import KaggleSubmission, PerHectareColumns, write_regression_table
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.utils.messages import format_truncated_list
from agri_mm.utils.process_group import ProcessGroup

_TABLE_NAME = "predictions.csv"


def run_regression(
    predictor: RegressionPredictor, inputs: Sequence[Path], output_directory: Path, process_group: ProcessGroup
) -> list[str]:
    """Predict for all `inputs`, and write predictions.csv and the predictor's `outputs`.

    If every image fails, the earlier results stay.

    Args:
        predictor: The model and its options.
        inputs: Images, directories of images, and tables that list images.
        output_directory: Receives the result files.
        process_group: The processes that divide the images among them.

    Returns:
        An error message for each image that failed.

    Raises:
        UserError: If there is no image, or a result would replace a user's file.
    """
    options = predictor.options
    infos = predictor.assign_members(_find_image_infos(inputs, predictor))
    image_paths = [Path(info["img_path"]) for info in infos]
    image_options = predictor.resolve_image_options(infos)
    model_paths = [path for member in predictor.members for path in list_model_files(member.path)]
    input_paths = [*inputs, *model_paths]
    for position, info in enumerate(infos):
        paths = [Path(info[key]) for key in ("img_path", "depth_path") if info[key]]
        input_paths += paths
        # A model may read a table's other cells.
        info.update(position=position, journal_key=build_input_key(f"{info['name']} {info['columns']}", *paths))
        info["image_options"] = image_options
    outputs = [output for output in predictor.outputs if options.pictures or not _is_visualization(output)]

    with open_output_directory(
        output_directory,
        output_names=_list_output_names(outputs, image_paths, options),
        input_paths=input_paths,
        find_released_outputs=partial(find_regression_outputs, targets=predictor.members[0].settings["targets"]),
        settings=describe_settings(model_paths, options, image_options),
        options=options,
        process_group=process_group,
    ) as output:
        return _process_images(replace(predictor, outputs=outputs), infos, output, process_group)


def _process_images(
    predictor: RegressionPredictor, infos: Sequence[ImageInfo], output: OutputDirectory, process_group: ProcessGroup
) -> list[str]:
    is_main_process = process_group.rank == 0
    failures = FailureLog()
    storing_members = [
        StoringMember(member, index, output.journal, failures) for index, member in enumerate(predictor.members)
    ]
    stored_members = [StoredMember(member, index, output.journal) for index, member in enumerate(predictor.members)]
    stored_predictor = replace(predictor, members=stored_members)

    def write_finished_rows(directory: Path) -> None:
        finished_infos = [info for info in infos if not any(member.is_pending(info) for member in stored_members)]
        write_regression_table(
            directory / _TABLE_NAME, stored_predictor.predict_infos(finished_infos), with_columns=True
        )

    try:
        replace(predictor, members=storing_members).predict_uncorrected(infos, {}, process_group)
        messages = dict(sorted(process_group.gather_items(failures.messages.items())))
        # An image that one member failed on gets no row from the others.
        readable_infos = [{**info, "journal_key": ""} if info["position"] in messages else info for info in infos]
        predictions = stored_predictor.predict_infos(readable_infos, {}, process_group)
        if is_main_process and predictions.names:
            finished_infos = [info for info in infos if info["position"] not in messages]
            output.finish_run(
                _write_results(predictions, finished_infos, predictor, output), has_failures=bool(messages)
            )
        elif is_main_process:
            failures.raise_unexpected_error()
    except BaseException:
        if is_main_process:
            output.write_partial_tables(write_finished_rows)
        raise
    return list(dict.fromkeys(messages.values()))


def _write_results(
    predictions: RegressionPredictions,
    infos: Sequence[ImageInfo],
    predictor: RegressionPredictor,
    output: OutputDirectory,
) -> list[str]:
    """Write all result files, and return their names."""
    with output.stage_files() as directory:
        for write_output in predictor.outputs:
            write_output(predictions, directory)
        write_regression_table(directory / _TABLE_NAME, predictions, with_columns=True)
        if "sample_label" in infos[0]:
            _write_sample_results(directory, predictions, [info["sample_label"] for info in infos], predictor)
        names = output.commit_files(directory)
    if predictions.batch_warnings:
        print(*predictions.batch_warnings, "See the note column of predictions.csv.", sep="\n")
    return names


def _write_sample_results(
    directory: Path,
    predictions: RegressionPredictions,
    labels: Sequence[groups.SampleLabel],
    predictor: RegressionPredictor,
) -> None:
    options = predictor.options
    if options.sample:
        groups.write_sample_table(directory, predictions, labels, [*(options.by or ()), *options.sample])
    if options.by:
        converters = [output for output in predictor.outputs if isinstance(output, PerHectareColumns)]
        factors = {target: item.factor for item in converters for _, target in item.select_targets(predictions)}
        ranges = predictor.statistics.select_ranges(predictor.settings)
        groups.write_group_tables(directory, predictions, labels, options.by, factors, ranges)


def _list_output_names(outputs: Sequence[Output], image_paths: Sequence[Path], options: PredictOptions) -> list[str]:
    """Return the files that are known before the run. Those of other outputs are checked once they are staged."""
    names = [_TABLE_NAME]
    if options.sample:
        names.append(groups.SAMPLES_FILE)
    if options.by:
        names += [groups.MEANS_FILE, groups.DIFFERENCES_FILE]
    if any(isinstance(output, KaggleSubmission) for output in outputs):
        names.append("submission.csv")
    if any(map(_is_visualization, outputs)):
        names += [f"pictures/{name}" for name in build_visualization_names(image_paths)]
    return names


def _is_visualization(output: Output) -> bool:
    return getattr(output, "draws", False)


def _find_image_infos(inputs: Sequence[Path], predictor: RegressionPredictor) -> list[ImageInfo]:
    """Return the images that tables list, then the other images, without depth maps and earlier results."""
    options = predictor.options
    depth_column = predictor.depth_column
    depth_directory = Path(options.depth) if options.depth else None
    infos = []
    table_paths = [path for path in inputs if path.suffix.lower() in TABLE_SUFFIXES and path.is_file()]
    if len(table_paths) < len(inputs):
        options.reject_options(["by", "sample"], "names a column, so every INPUT must be a table of images")
    for table_path in table_paths:
        # It needs SciPy, which is slow to import.
        from agri_mm.inference.pipeline.regression_tables import read_table_infos

        infos += read_table_infos(table_path, predictor)

    paths = find_input_images([path for path in inputs if path not in table_paths])
    depth_paths = set()
    for path in paths:
        if depth_path := find_depth_map(path, depth_directory):
            depth_paths.add(Path(depth_path).resolve())
    image_paths = [path for path in paths if path.resolve() not in depth_paths]
    infos += build_image_infos(build_relative_names(image_paths), image_paths, None, depth_column, depth_directory)
    if not infos:
        raise UserError(f"There is no image in {format_truncated_list(inputs)}.")
    return infos
