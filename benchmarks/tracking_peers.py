"""Count with Ultralytics' trackers, for tracking.py: python tracking_peers.py VIDEO DETECTIONS THRESHOLD LOW_THRESHOLD

DETECTIONS is a .npy file of rows `frame, x0, y0, x1, y1, score, label`. The output is one line of JSON, with the number
of distinct ids for each tracker: at its defaults, and tuned. The thresholds are the detector's in both cases.
"""

import json
import sys
from collections import Counter

import cv2
import numpy as np
from ultralytics.engine.results import Boxes
from ultralytics.trackers import BOTSORT, BYTETracker
from ultralytics.utils import ROOT, YAML, IterableSimpleNamespace

TRACKERS = {"bytetrack": BYTETracker, "botsort": BOTSORT}
# Chosen on videos from the training images: the settings, and the fewest frames in which a counted id appears.
TUNED_SETTINGS = {"fuse_score": False, "track_buffer": 300, "match_thresh": 0.95}
TUNED_MIN_FRAME_COUNT = 3


def count_frames_by_id(name: str, settings: dict, video_path: str, detections: np.ndarray) -> Counter:
    arguments = YAML.load(ROOT / f"cfg/trackers/{name}.yaml") | settings
    tracker = TRACKERS[name](IterableSimpleNamespace(**arguments))
    capture = cv2.VideoCapture(video_path)
    frame_counts: Counter = Counter()
    for frame_index in range(int(capture.get(cv2.CAP_PROP_FRAME_COUNT))):
        _, image = capture.read()
        boxes = Boxes(detections[detections[:, 0] == frame_index, 1:].astype(np.float32), image.shape[:2])
        frame_counts.update(int(track[4]) for track in tracker.update(boxes, image))
    return frame_counts


def main() -> None:
    video_path, detections_path, threshold, low_threshold = sys.argv[1:]
    thresholds = dict.fromkeys(("track_high_thresh", "new_track_thresh"), float(threshold))
    thresholds["track_low_thresh"] = float(low_threshold)
    counts = {}
    for name in TRACKERS:
        for label, settings, min_frame_count in (name, {}, 1), (f"tuned {name}", TUNED_SETTINGS, TUNED_MIN_FRAME_COUNT):
            frame_counts = count_frames_by_id(name, thresholds | settings, video_path, np.load(detections_path))
            counts[label] = sum(frame_count >= min_frame_count for frame_count in frame_counts.values())
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
