"""Simulate the labelling loop by hiding labels: AP after `label --select` against random choice, with and without
pseudo-labels for the rest of the pool.

Both strategies start from the same random images of a pool, which is drawn from the training split. A model is trained
on those from scratch for `--shared-steps`. For each labelled set, a teacher continues from it for `--teacher-steps`.
Two students continue from the teacher for `--student-steps`, one on the labelled images and one on the pseudo-labelled
ones too. The former selects the next images. So every result has the same number of steps. A control, `single_stage`,
takes all those steps in one schedule.

Each result is appended to `--out` as a line of JSON, so several processes can run different datasets and seeds at once.
A rerun with the same `--work-dir` skips the finished runs.
"""

import argparse
import copy
import json
import os
import random
from collections import defaultdict
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from itertools import batched, islice
from pathlib import Path
from statistics import mean, stdev

import numpy as np
from mmengine.dataset import DefaultSampler
from mmengine.registry import DATA_SAMPLERS

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.digests import build_split_by_digest
from agri_mm.annotations.splits import choose_split, split_by_group
from agri_mm.apis.label import label
from agri_mm.checkpoint.schema import MODEL_FILE, Checkpoint, load_weights, write_checkpoint
from agri_mm.config.loading import load_config
from agri_mm.config.traversal import to_builtin_types
from agri_mm.config.validation import remove_pretrained_sources
from agri_mm.engine.precision import apply_precision, choose_precision
from agri_mm.engine.training import TrainingRun, run_training
from agri_mm.fileio.images import read_image
from agri_mm.inference.fusion import fuse_boxes
from agri_mm.inference.options import PredictOptions
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.config import resolve_config
from agri_mm.tasks.detection.predictor import build_predictor
from agri_mm.utils.device import set_device

STEPS_PER_EPOCH = 20
MIN_SCORE = 0.05
IGNORE_SCORE_RATIO = 0.5  # A prediction between this fraction of its class's threshold and that is an ignore region.
# The options that a result depends on, besides its dataset and seed.
SETTINGS = {
    "config": dict(default="rt_bmtr/nano", help="a box detector's config with `fit_input` and mosaics"),
    "sizes": dict(type=int, nargs="+", default=[20, 40, 80], help="labelled images, increasing"),
    "pool_size": dict(type=int, default=240, help="labelled and unlabelled images"),
    "shared_steps": dict(type=int, default=600, help="with 0, each teacher starts from scratch"),
    "teacher_steps": dict(type=int, default=120, help=f"all step counts are multiples of {STEPS_PER_EPOCH}"),
    "student_steps": dict(type=int, default=120),
    "batch_size": dict(type=int, default=4),
    "input_side": dict(type=int, default=256, help="the config's fit_input.side"),
    "mosaic_side": dict(type=int, default=160),
    "tune_group": dict(help="score on a fifth of the training split, not on validation, cut by this --group pattern"),
}


@DATA_SAMPLERS.register_module(force=True)
class FixedLengthSampler(DefaultSampler):
    """Draws `length` samples in each epoch, so that the step count does not depend on the size of the dataset."""

    def __init__(self, dataset, length, **options):
        super().__init__(dataset, **options)
        self.length = length

    def __len__(self):
        return self.length

    def __iter__(self):
        return islice(super().__iter__(), self.length)


def predict_with_flips(predictor, records):
    """Yield, for each record, the fused predictions for its image and for the mirror image."""
    for batch in batched(records, predictor.options.batch):
        images = [read_image(record.path) for record in batch]
        mirrored_predictions = predictor.predict_untiled(np.ascontiguousarray(image[:, ::-1]) for image in images)
        for image, direct, mirrored in zip(
            images, predictor.predict_untiled(images), mirrored_predictions, strict=True
        ):
            restored = mirrored.scale(-1, 1).translate(image.shape[1], 0)
            restored = replace(restored, boxes=restored.boxes[:, [2, 1, 0, 3]])
            yield fuse_boxes([part.filter_by_score(MIN_SCORE) for part in (direct, restored)])


def compute_break_even_thresholds(ground_truth, predictions, class_count):
    """Return each class's score at which it has as many predictions as instances. An absent class has infinity."""
    thresholds = np.full(class_count, np.inf)
    for class_index, instance_count in zip(*np.unique(ground_truth.labels, return_counts=True), strict=True):
        scores = np.sort(predictions.scores[predictions.labels == class_index])
        thresholds[class_index] = scores[-instance_count] if instance_count <= len(scores) else MIN_SCORE
    return thresholds


def add_pseudo_labels(teacher, labelled, unlabelled):
    """Return the `unlabelled` records with the teacher's boxes, after about as many repeats of `labelled` records."""
    predictor = build_predictor(ModelBundle.read(teacher), PredictOptions(score_thr=MIN_SCORE))
    thresholds = compute_break_even_thresholds(
        Instances.concatenate([record.instances.drop_ignored() for record in labelled]),
        Instances.concatenate(list(predict_with_flips(predictor, labelled))),
        len(predictor.classes),
    )
    records = labelled * max(round(len(unlabelled) / len(labelled)), 1)
    for record, predictions in zip(unlabelled, predict_with_flips(predictor, unlabelled), strict=True):
        score_ratios = predictions.scores / thresholds[predictions.labels]
        instances = Instances(boxes=predictions.boxes, labels=predictions.labels, is_ignored=score_ratios < 1)
        records.append(replace(record, instances=instances[score_ratios >= IGNORE_SCORE_RATIO]))
    return records


class Simulation:
    """The runs of one dataset and seed."""

    def __init__(self, args, data, seed):
        self.args = args
        self.seed = seed
        self.settings = {"dataset": Path(data).name} | {name: getattr(args, name) for name in SETTINGS}
        self.directory = args.work_dir / "_".join(map(str, [*self.settings.values(), seed])).replace("/", "-")
        dataset = read_detection_dataset(DataSource(data, group=args.tune_group), verify_images=True)
        split, _ = choose_split(dataset, seed=0)
        if args.tune_group:
            dataset = dataset.select_split(split, "train")
            split = dict(zip(dataset.names, split_by_group(dataset.groups, {"train": 4, "val": 1}, 0), strict=True))
        records = [
            replace(record, instances=replace(record.instances, masks=None, keypoints=None))
            for record in dataset.records
        ]
        self.dataset = replace(dataset, records=records)
        self.validation = self.dataset.select_split(split, "val")
        training_records = self.dataset.select_split(split, "train").records
        self.pool = random.Random(seed).sample(training_records, len(training_records))[: args.pool_size]
        self.cfg = self.build_config(split)

    def build_config(self, split):
        """Return the config, fitted to the whole training split so that all runs have one input size."""
        args = self.args
        sample_count = STEPS_PER_EPOCH * args.batch_size
        options = {
            "work_dir": str(self.directory),
            "launcher": "none",
            "randomness.seed": self.seed,
            "fit_input.side": args.input_side,
            "train_dataloader.batch_size": args.batch_size,
            "train_dataloader.sampler": dict(type="FixedLengthSampler", length=sample_count),
            "train_dataloader.dataset.side": args.mosaic_side,
            "train_dataloader.dataset.min_length": 2 * sample_count,
            "default_hooks.resume_checkpoint": None,
        }
        cfg = load_config(args.config, options)
        cfg.model = remove_pretrained_sources(cfg.model)
        cfg.val_dataloader.dataset.pipeline[1].scale = (args.input_side,) * 2
        choose_precision(cfg, False, is_resumed=False)
        apply_precision(cfg)
        return resolve_config(cfg, self.dataset, split)

    def run_loop(self):
        first_size, *sizes = self.args.sizes
        selected = self.pool[:first_size]
        start = self.train_model("shared", selected, self.args.shared_steps) if self.args.shared_steps else None
        selector = self.run_round("random", first_size, selected, start)
        for size in sizes:
            self.run_round("random", size, self.pool[:size], start)
            selected = selected + self.select_records(selector, size - len(selected))
            selector = self.run_round("selected", size, selected, start)
        self.run_single_stage()

    def select_records(self, model, count):
        record_by_path = {record.path: record for record in self.pool}
        # These checkpoints store no training scale, so without tile=0 a scale would be estimated.
        selection = label(model, list(record_by_path), model.parent / "selection", select=count, tile=0)
        return [record_by_path[record.path] for record in selection.records]

    def run_round(self, strategy, size, labelled, start):
        """Record the results for one labelled set, and return the model that used no pseudo-labels."""
        name = f"{strategy}_{size}"
        teacher = self.train_model(f"{name}/teacher", labelled, self.args.teacher_steps, start)
        labelled_names = {record.name for record in labelled}
        unlabelled = [record for record in self.pool if record.name not in labelled_names]
        for arm in "labelled", "pseudo":
            if (self.directory / name / arm / MODEL_FILE).exists():
                continue
            records = add_pseudo_labels(teacher, labelled, unlabelled) if arm == "pseudo" else labelled
            model = self.train_model(f"{name}/{arm}", records, self.args.student_steps, teacher, validate=True)
            self.write_result(model, strategy=strategy, size=size, image_count=len(labelled), arm=arm)
        return self.directory / name / "labelled" / MODEL_FILE

    def run_single_stage(self):
        """Record the result of one schedule with the steps of all stages, on the first labelled set."""
        args = self.args
        size = args.sizes[0]
        if not (self.directory / "single_stage" / MODEL_FILE).exists():
            step_count = args.shared_steps + args.teacher_steps + args.student_steps
            model = self.train_model("single_stage", self.pool[:size], step_count, validate=True)
            self.write_result(model, strategy="random", size=size, image_count=size, arm="single_stage")

    def write_result(self, model, **cell):
        metrics = Checkpoint.read(model).metrics
        line = json.dumps(self.settings | dict(seed=self.seed, **cell) | {key: metrics[key] for key in ("AP", "AP50")})
        print(line, flush=True)
        with self.args.out.open("a") as file:
            file.write(f"{line}\n")

    def train_model(self, name, records, step_count, start=None, validate=False):
        """Train on `records`, from scratch or from the model `start`, and return the new model's path."""
        path = self.directory / name / MODEL_FILE
        if path.exists():
            return path
        cfg = copy.deepcopy(self.cfg)
        cfg.work_dir = str(path.parent)
        cfg.train_cfg.max_epochs = cfg.train_cfg.val_interval = step_count // STEPS_PER_EPOCH
        if not validate:
            cfg.val_dataloader = cfg.val_evaluator = cfg.val_cfg = None
        training = replace(self.dataset, records=records)
        run = TrainingRun(
            stored_config=to_builtin_types({key: cfg[key] for key in ("default_scope", "model", "test_pipeline")}),
            split_by_digest=build_split_by_digest(training.paths_by_name, dict.fromkeys(training.names, "train")),
            datasets={"train": training, "val": self.validation},
            load_initial_weights=start and (lambda model: load_weights(model, Checkpoint.read(start).weights, start)),
        )
        with redirect_stdout(StringIO()):
            write_checkpoint(path, run_training(cfg, run).content)
        return path


def format_spread(values):
    return f"{mean(values):.3f} ± {stdev(values):.3f}" if len(values) > 1 else f"{values[0]:.3f}"


def print_summary(path):
    """Print the mean and the standard deviation of AP over the seeds of each cell."""
    scores = defaultdict(lambda: defaultdict(dict))
    for row in map(json.loads, path.read_text().splitlines()):
        settings = " ".join(f"{name}={row[name]}" for name in ("dataset", *SETTINGS))
        scores[settings][row["size"], row["strategy"], row["arm"]][row["seed"]] = row["AP"]
    for settings, cells in scores.items():
        print(settings)
        for (size, strategy, arm), score_by_seed in sorted(cells.items()):
            values = list(score_by_seed.values())
            print(f"  {size} {strategy}, {arm}: AP {format_spread(values)} (n={len(values)})")


def build_parser():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="*", help="detection datasets; without one, --out is only summarized")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--out", type=Path, default=Path("labelling.jsonl"))
    parser.add_argument("--work-dir", type=Path, default=Path("work_dirs/labelling"))
    parser.add_argument("--device", default="auto")
    for name, options in SETTINGS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", **options)
    return parser


def main():
    args = build_parser().parse_args()
    set_device(args.device)
    os.environ["AGRI_MM_GRAPH_CACHE"] = "0"  # Each model predicts once, so an export would cost more than it saves.
    for seed in args.seeds:
        for data in args.data:
            Simulation(args, data, seed).run_loop()
    print_summary(args.out)


if __name__ == "__main__":
    main()
