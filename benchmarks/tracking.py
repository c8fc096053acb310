"""Counting plants in video: python benchmarks/tracking.py {count,speed,footage} MODEL DATA --work-dir DIR

count    Generated videos over paved images, against the same ground as one image, beside ByteTrack and BoT-SORT.
speed    The frame rate of `predict` on the first of those videos, with and without --track.
footage  Real sequences, from images that are named VIDEO_frameN, as GrowingSoy's are.

--peer-python names an interpreter that has Ultralytics. Generated videos and detections are kept in DIR.
"""

import argparse
import contextlib
import csv
import io
import json
import os
import statistics
import subprocess
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from generated_videos import ROUTES, pave_ground, render_frames, write_video

from agri_mm import load_model
from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.fileio.images import read_image
from agri_mm.fileio.video import VideoReader
from agri_mm.inference.frames import Frame, get_image_size
from agri_mm.inference.pipeline.detection import run_detection
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.structures.source import DataSource
from agri_mm.utils.process_group import ProcessGroup

PEER_LOW_SCORE_RATIO = 0.4  # Of the threshold: Ultralytics' ratio of `track_low_thresh` to `track_high_thresh`.
FOOTAGE_FRAME_RATE = 30


def generate_video(args: argparse.Namespace, route: str) -> tuple[Path, int]:
    """Return the video, and the count on its ground as one image."""
    path = args.work_dir / f"{args.data.name}_{args.split}_{route}_{args.images}_{args.seed}.mp4"
    ground, size = pave_ground(args.data, args.split, route, args.images, args.seed)
    if not path.exists():
        args.work_dir.mkdir(parents=True, exist_ok=True)
        write_video(path, render_frames(ground, size, args.seed), size)
    with contextlib.redirect_stdout(io.StringIO()):
        return path, len(load_model(args.model, scale=1)(ground)[0])


def run_quietly(predictor: object, video_path: Path, output_directory: Path) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        if failures := run_detection(predictor, [video_path], output_directory, ProcessGroup()):
            raise RuntimeError(failures)


def count_with_peers(args: argparse.Namespace, video_path: Path) -> dict[str, int]:
    model = load_model(args.model)
    detections_path = video_path.with_suffix(".npy")
    if not detections_path.exists():
        results = model.predict_video(video_path, score_thr=PEER_LOW_SCORE_RATIO * model.score_thr)
        rows = [np.c_[np.full(len(one), one.frame), one.boxes, one.scores, one.labels] for one in results]
        np.save(detections_path, np.concatenate(rows))
    script = Path(__file__).with_name("tracking_peers.py")
    thresholds = map(str, (model.score_thr, PEER_LOW_SCORE_RATIO * model.score_thr))
    environment = os.environ | {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0"}
    command = [args.peer_python, script, video_path, detections_path, *thresholds]
    return json.loads(subprocess.check_output(command, env=environment, text=True).splitlines()[-1])


def measure_counts(args: argparse.Namespace) -> None:
    for route in args.routes:
        video_path, expected_count = generate_video(args, route)
        output_directory = video_path.with_suffix("")
        run_quietly(load_model(args.model, track=True, pictures=False), video_path, output_directory)
        with (output_directory / "tracks.csv").open() as file:
            counts = {"--track": len(list(csv.DictReader(file)))}
        if args.peer_python:
            counts |= count_with_peers(args, video_path)
        cells = [f"{name} {count} ({count / expected_count - 1:+.1%})" for name, count in counts.items()]
        frame_count = VideoReader(video_path).frame_count
        print(f"{video_path.stem}, {frame_count} frames: one image {expected_count}; {'; '.join(cells)}", flush=True)


def measure_speed(args: argparse.Namespace) -> None:
    video_path, _ = generate_video(args, args.routes[0])
    frame_count = VideoReader(video_path).frame_count
    for pictures in (True, False):
        predictors = [load_model(args.model, pictures=pictures, track=track) for track in (False, True)]
        rates: list[list[float]] = [[], []]
        for _ in range(args.rounds):
            for predictor, predictor_rates in zip(predictors, rates, strict=True):
                start_time = time.perf_counter()
                run_quietly(predictor, video_path, args.work_dir / "speed")
                predictor_rates.append(frame_count / (time.perf_counter() - start_time))
        untracked, tracked = map(statistics.median, rates)
        print(f"pictures={pictures}: {untracked:.0f} frames/s, with --track {tracked:.0f} ({tracked / untracked:.0%})")


def measure_footage(args: argparse.Namespace) -> None:
    """Real video has no count to compare with. Played backward again, it should start no new track."""
    model = load_model(args.model)
    paths_by_video = defaultdict(dict)
    for record in read_detection_dataset(DataSource(str(args.data))).records:
        if record.split == args.split:
            video_name, _, frame_number = record.path.stem.rpartition("_frame")
            paths_by_video[video_name][int(frame_number)] = record.path
    for video_name, paths in sorted(paths_by_video.items()):
        numbers = sorted(paths)
        images = [read_image(paths[number]) for number in numbers]
        results = model(images)
        forward = list(range(len(images)))
        cells = []
        for name, order in (("forward", forward), ("forward and back", forward + forward[-2::-1])):
            tracker = PlantTracker(model.class_thresholds)
            times = np.abs(np.diff(np.take(numbers, order), prepend=numbers[0])).cumsum() / FOOTAGE_FRAME_RATE
            updates = []
            for index, seconds in zip(order, times, strict=True):
                frame = Frame(name="", size=get_image_size(images[index]), image=images[index], seconds=seconds)
                updates.append((results[index], *tracker.update_tracks(frame, results[index])))
            tracker.finish_tracks(renumber=True)
            count = max(tracker.label_detections(one, indices).track_ids.max(initial=0) for one, _, indices in updates)
            track_count = max(indices.max(initial=-1) for _, _, indices in updates) + 1
            segment_count = max(frame.segment or 1 for _, frame, _ in updates)
            cells.append(f"{name} {track_count} tracks, {count} plants, {segment_count} segments")
        print(f"{video_name}, {len(images)} frames with {sum(map(len, results))} detections: {'; '.join(cells)}")


def main() -> None:
    measurements = {"count": measure_counts, "speed": measure_speed, "footage": measure_footage}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measurement", choices=measurements)
    parser.add_argument("model")
    parser.add_argument("data", type=Path)
    parser.add_argument("--work-dir", type=Path, default=Path("work_dirs/tracking"))
    parser.add_argument("--split", default="val")
    parser.add_argument("--images", type=int, default=24, help="how many to pave")
    parser.add_argument("--routes", nargs="+", choices=ROUTES, default=ROUTES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peer-python", metavar="PYTHON")
    args = parser.parse_args()
    measurements[args.measurement](args)


if __name__ == "__main__":
    main()
