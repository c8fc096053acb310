"""report.html for a detector."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from agri_mm.evaluation.functional.counts import count_instances
from agri_mm.evaluation.functional.detection import MULTILABEL_PREFIX
from agri_mm.evaluation.functional.detection_errors import ErrorAnalysis, ImageErrors, analyze_errors
from agri_mm.evaluation.functional.matching import UNMATCHED
from agri_mm.fileio.images import read_image
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import DEFAULT_CONFIDENCE, Instances
from agri_mm.visualization.boxes import draw_boxes
from agri_mm.visualization.curves import History, plot_learning_curves
from agri_mm.visualization.detection_plots import plot_instance_histograms, plot_precision_recall
from agri_mm.visualization.distinct_views import select_distinct_views
from agri_mm.visualization.page import THUMBNAIL_SIDE, Block, EmbeddedImage, HtmlTable, Section, write_page

_WORST_IMAGE_COUNT = 4
_COUNT_ROW_COUNT = 20
_HEAT_MAP_COUNT = 3
_CROP_COUNT = 12
_CROP_SIDE = 160


def draw_predictions(
    record: ImageRecord,
    predictions: Instances,
    class_names: Sequence[str],
    threshold: float,
    image_options: ImageOptions,
) -> np.ndarray:
    """Read the image of `record`, and return it as RGB with each box whose top score is at least `threshold`."""
    confident = predictions.select_top_class().filter_by_score(threshold)
    image = read_image(record.path, image_options)
    return _draw_instances(image, confident, class_names)


def _draw_instances(image: np.ndarray, instances: Instances, class_names: Sequence[str]) -> np.ndarray:
    masks, keypoints = instances.masks, instances.keypoints
    return draw_boxes(
        image, instances.boxes, instances.labels, class_names, instances.scores, masks=masks, keypoints=keypoints
    )


@dataclass(frozen=True, kw_only=True)
class DetectionReport:
    """The metrics, errors and labels of a detector on a set of images.

    Attributes:
        subset_description: What the images are, such as "validation split".
        metrics: The first is the one that the learning curves show.
        warnings: Shown under the metrics.
        records: The evaluated images. Without any, the report has only metrics and learning curves.
        predictions: One for each record.
        class_names: The names that all labels index.
        image_options: How to read the images.
        history: The training history.
        training_instances: The ground truth of each training image.
        tile: The tile size, if the model predicts on tiles.
        compute_heat_map: Maps an RGB image and a score threshold to (height, width) values from 0 to 1.
    """

    subset_description: str
    metrics: Mapping[str, float]
    warnings: Sequence[str]
    records: Sequence[ImageRecord]
    predictions: Sequence[Instances]
    class_names: Sequence[str]
    image_options: ImageOptions
    history: History = ()
    training_instances: Sequence[Instances] = ()
    tile: int | None = None
    compute_heat_map: Callable[[np.ndarray, float], np.ndarray] | None = None

    @property
    def threshold(self) -> float:
        """The lowest score of a prediction that the report draws or counts."""
        return self.metrics.get("confidence", DEFAULT_CONFIDENCE)

    def write_html(self, path: Path) -> None:
        """Write the report to `path`, omitting empty sections."""
        main_metric = next(iter(self.metrics), "AP")
        learning_curves = plot_learning_curves({"": self.history}, main_metric)
        sections = [self._build_metrics_section(), Section("Learning curves", learning_curves)]
        if self.records:
            ground_truths = [record.get_instances() for record in self.records]
            analysis = analyze_errors(ground_truths, self.predictions, len(self.class_names), self.threshold)
            images = analysis.images
            sections += [
                self._build_errors_section(analysis),
                self._build_counts_section(images),
                self._build_labels_section(images),
                self._build_worst_images_section(images),
                self._build_crops_section("Likely missing labels", images, lambda errors: errors.is_on_background),
                self._build_crops_section("Likely wrong labels", images, lambda errors: errors.is_misclassified),
                self._build_heat_maps_section(images),
            ]
        write_page(path, "Detection report", [section for section in sections if section.blocks])

    def _build_metrics_section(self) -> Section:
        title = f"Scores on the {self.subset_description}"
        if not self.metrics:
            return Section(title, [])
        overall: dict[str, float | str] = {}
        by_class: dict[str, dict[str, float | str]] = {}
        for name, value in self.metrics.items():
            prefix = MULTILABEL_PREFIX if name.startswith(MULTILABEL_PREFIX) else ""
            metric_name, _, class_name = name.removeprefix(prefix).partition("/")
            row = by_class.setdefault(class_name, {}) if class_name else overall
            # Three decimals would round the cover of a weed to nothing.
            is_cover = metric_name in ("cover", "cover_error", "cover_bias")
            row[prefix + metric_name] = f"{value:.2%}" if is_cover else value
        columns = list(dict.fromkeys(name for row in by_class.values() for name in row))
        class_rows = [[class_name, *map(row.get, columns)] for class_name, row in by_class.items()]
        tables = HtmlTable(["Score", "Value"], list(overall.items())), HtmlTable(["Class", *columns], class_rows)
        return Section(title, [*tables, *self.warnings])

    def _build_counts_section(self, images: Sequence[ImageErrors]) -> Section:
        blocks: list[Block] = [f"The largest count errors at a score of at least {self.threshold:.2f}."]
        groups = [record.group for record in self.records]
        if len(set(groups)) < len(groups):
            blocks.append(self._build_count_table("Group", groups, images))
        blocks.append(self._build_count_table("Image", [record.name for record in self.records], images))
        return Section("Counts", blocks)

    def _build_count_table(self, heading: str, groups: Sequence[str], images: Sequence[ImageErrors]) -> HtmlTable:
        labelled = count_instances([errors.ground_truth for errors in images], len(self.class_names), groups)
        predicted = count_instances([errors.predictions for errors in images], len(self.class_names), groups)
        cells = np.argwhere(labelled + predicted)
        order = np.argsort(-np.abs(predicted - labelled)[*cells.T], kind="stable")
        group_names = sorted(set(groups))
        rows = []
        for group_index, label in cells[order[:_COUNT_ROW_COUNT]]:
            expected, actual = labelled[group_index, label], predicted[group_index, label]
            error = f"{actual / expected - 1:+.0%}" if expected else None
            rows.append([group_names[group_index], self.class_names[label], expected, actual, error])
        return HtmlTable([heading, "Class", "Labelled", "Predicted", "Error"], rows)

    def _build_errors_section(self, analysis: ErrorAnalysis) -> Section:
        cells = analysis.confusion_matrix.tolist()
        cells[-1][-1] = ""  # Detection has no true negatives.
        rows = [[name, *row] for name, row in zip([*self.class_names, "background"], cells, strict=True)]
        blocks: list[Block] = [
            plot_precision_recall(analysis.curves, self.class_names, self.threshold),
            f"Confusion matrix at a score of at least {self.threshold:.2f}: labels in rows, predictions in columns.",
            HtmlTable(["Labelled as", *self.class_names, "missed"], rows),
        ]
        return Section("Errors", blocks)

    def _build_labels_section(self, images: Sequence[ImageErrors]) -> Section:
        subsets = {}
        if self.training_instances:
            subsets["training images"] = [instances.drop_ignored() for instances in self.training_instances]
        subsets["evaluated images"] = [errors.ground_truth for errors in images]
        label_counts = []
        for subset in subsets.values():
            labels = np.concatenate([instances.labels for instances in subset])
            label_counts.append(Counter(labels.tolist()))
        rows = [[name, *(counts[label] for counts in label_counts)] for label, name in enumerate(self.class_names)]
        return Section("Labels", [HtmlTable(["Instances in", *subsets], rows), plot_instance_histograms(subsets)])

    def _build_worst_images_section(self, images: Sequence[ImageErrors]) -> Section:
        order = sorted(range(len(images)), key=lambda index: -images[index].error_count)
        records = [self.records[index] for index in order]
        ranks = select_distinct_views(records, _WORST_IMAGE_COUNT, self.image_options)
        comparisons = [self._draw_comparison(records[rank], images[order[rank]]) for rank in ranks]
        return Section("Worst images", ["Labels are on the left, and predictions on the right.", *comparisons])

    def _draw_comparison(self, record: ImageRecord, errors: ImageErrors) -> EmbeddedImage:
        image = read_image(record.path, self.image_options)
        scale = _compute_thumbnail_scale(image)
        thumbnail = _resize_to_thumbnail(image)
        # Labels that the model does not predict would make the panels hard to compare.
        ground_truth = errors.ground_truth
        if all(instances.masks is None for instances in self.predictions):
            ground_truth = replace(ground_truth, masks=None)
        if all(instances.keypoints is None for instances in self.predictions):
            ground_truth = replace(ground_truth, keypoints=None)
        panels = [
            _draw_instances(thumbnail, instances.scale(scale, scale), self.class_names)
            for instances in (ground_truth, errors.predictions)
        ]
        caption = f"{record.path.name}: {errors.missed_count} missed, {errors.false_positive_count} false positive"
        return EmbeddedImage.from_array(np.hstack(panels), caption, 2 * THUMBNAIL_SIDE)

    def _build_crops_section(
        self, title: str, images: Sequence[ImageErrors], get_mask: Callable[[ImageErrors], np.ndarray]
    ) -> Section:
        """Show the most confident of the predictions that `get_mask` selects in each image."""
        candidates = []
        for record, errors in zip(self.records, images, strict=True):
            scores = errors.predictions.get_scores()
            candidates += [(scores[row], record, errors, row) for row in np.flatnonzero(get_mask(errors)).tolist()]
        if not candidates:
            return Section(title, ["None at this threshold."])
        candidates.sort(key=lambda candidate: -candidate[0])
        ranks = select_distinct_views([candidate[1] for candidate in candidates], _CROP_COUNT, self.image_options)
        crops = [self._draw_crop(*candidates[rank][1:]) for rank in ranks]
        description = f"The {len(crops)} most confident of {len(candidates)}. The error may be the model's."
        return Section(title, [description, *crops])

    def _draw_crop(self, record: ImageRecord, errors: ImageErrors, row: int) -> EmbeddedImage:
        predictions = errors.predictions
        box = predictions.boxes[row]
        centre = predictions.centres[row]
        side = max(48, round(3 * (box[2:] - box[:2]).max()))
        crop, origin = _crop_square(read_image(record.path, self.image_options), centre, side)
        scale = _CROP_SIDE / max(crop.shape[:2])
        crop = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        top_left, bottom_right = ((box.reshape(2, 2) - origin) * scale).astype(int).tolist()
        cv2.rectangle(crop, top_left, bottom_right, (255, 255, 255))

        caption = f"{self.class_names[predictions.labels[row]]} {predictions.get_scores()[row]:.2f}"
        matched_label = errors.matched_labels[row]
        if matched_label != UNMATCHED:
            caption += f", labelled {self.class_names[matched_label]}"
        caption += f". At {centre[0]:.0f}, {centre[1]:.0f} in {record.path.name}"
        return EmbeddedImage.from_array(crop, caption)

    def _build_heat_maps_section(self, images: Sequence[ImageErrors]) -> Section:
        # The selection depends only on the labels, so that the reports of different models show the same images.
        indices = [index for index, errors in enumerate(images) if len(errors.ground_truth)]
        if self.compute_heat_map is None or not indices:
            return Section("Heat maps", [])
        step = max(1, len(indices) // _HEAT_MAP_COUNT)
        overlays = []
        for index in indices[::step][:_HEAT_MAP_COUNT]:
            path = self.records[index].path
            image = read_image(path, self.image_options)
            if self.tile:
                image, _ = _crop_square(image, images[index].ground_truth.centres[0], self.tile)
            overlay = _draw_heat_map(image, self.compute_heat_map(image, self.threshold))
            overlays.append(EmbeddedImage.from_array(overlay, path.name, 2 * THUMBNAIL_SIDE))
        description = "The regions of the head's input feature maps that raise the prediction scores. Red is highest."
        return Section("Heat maps", [description, *overlays])


def _draw_heat_map(image: np.ndarray, heat_map: np.ndarray) -> np.ndarray:
    """Return a thumbnail of `image`, beside a copy with `heat_map` blended in."""
    thumbnail = _resize_to_thumbnail(image)
    intensities = _resize_to_thumbnail((255 * heat_map).astype(np.uint8))
    colours = cv2.cvtColor(cv2.applyColorMap(intensities, cv2.COLORMAP_JET), cv2.COLOR_BGR2RGB)
    return np.hstack([thumbnail, cv2.addWeighted(thumbnail, 0.55, colours, 0.45, 0)])


def _compute_thumbnail_scale(image: np.ndarray) -> float:
    return THUMBNAIL_SIDE / max(image.shape[:2])  # Small images are enlarged, so that outlines do not cover them.


def _resize_to_thumbnail(image: np.ndarray) -> np.ndarray:
    scale = _compute_thumbnail_scale(image)
    height, width = image.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def _crop_square(image: np.ndarray, centre: np.ndarray, side: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the square of `side` pixels nearest to `centre` that fits in the image, and its top left corner."""
    height, width = image.shape[:2]
    origin = np.minimum(centre - side / 2, (width - side, height - side)).clip(min=0).astype(int)
    x, y = origin
    return image[y : y + side, x : x + side], origin
