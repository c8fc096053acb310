"""Mosaic augmentation from windows around instances, which oversamples rare classes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from mmengine.dataset import Compose
from mmengine.dist import is_main_process

from agri_mm.datasets.mosaic_layout import PAD_VALUE, MosaicInstances, MosaicSampler, MosaicSettings, MosaicWindows
from agri_mm.fileio.array_cache import RETAINED_FRACTION, ArrayCache, compute_digest, compute_file_digest
from agri_mm.registry import DATASETS
from agri_mm.structures.masks import clip_polygons

_MEMORY_CACHE_BYTES = 2**30  # Resized images beyond this are read from the disk cache.


@DATASETS.register_module()
class PlantMosaicDataset:
    """Builds mosaics from a detection dataset, and passes them to `pipeline` as `img` and `instances`.

    The cost of a sample is independent of the image size: each image is decoded and resized once, and then cached.

    Args:
        dataset: The config of a detection dataset whose pipeline loads `img`.
        pipeline: The transforms applied to each mosaic.
        photo_size: The width and height at which the model sees an image, or a tile if `tile` is set.
        tile: The width and height of a tile in the original image.
        side: The maximum width and height of a mosaic.
        whole: The fraction of mosaics that consist of one window. The others have four.
        on_plant: The fraction of windows that are positioned on a sampled instance. The others are positioned
            uniformly in the image at the sample's index.
        balance: An instance's sampling weight is `class_count ** -balance`. 1 samples all classes equally often.
        zoom: The range of a window's magnification.
        min_length: A smaller dataset is repeated within an epoch.
    """

    def __init__(
        self,
        dataset: dict,
        pipeline: Sequence[dict],
        photo_size: Sequence[int] = (384, 384),
        tile: int | None = None,
        side: int = 384,
        whole: float = 0.25,
        on_plant: float = 0.5,
        balance: float = 0.75,
        zoom: tuple[float, float] = (0.7, 1.4),
        min_length: int = 0,
    ) -> None:
        self.dataset = DATASETS.build(dataset)
        self.pipeline = Compose(pipeline)
        self.metainfo = self.dataset.metainfo
        self.input_size = np.array(photo_size)
        self.tile = tile
        self.mosaic_size = np.minimum(photo_size, side)
        self.min_length = min_length
        self._loading_key = repr(dataset["pipeline"])
        self._disk_cache = ArrayCache("photos")
        self._memory_cache: dict[int, np.ndarray] = {}
        self._memory_cache_free_bytes = _MEMORY_CACHE_BYTES

        infos = list(map(self.dataset.get_data_info, range(len(self.dataset))))
        self._image_paths: list[str] = [info["img_path"] for info in infos]
        resized_sizes = np.array(list(map(self._compute_resized_size, infos)))
        settings = MosaicSettings(
            size=self.mosaic_size,
            single_window_probability=whole,
            instance_window_probability=on_plant,
            balance=balance,
            zoom_range=zoom,
        )
        self.sampler = MosaicSampler(settings, infos, resized_sizes)

        required_bytes = np.cumsum(3 * np.prod(resized_sizes, axis=1)) / RETAINED_FRACTION
        # Beyond the limit, storing an image would only evict another.
        self._fits_disk_cache = required_bytes <= self._disk_cache.max_bytes
        if not self._fits_disk_cache.all() and is_main_process():
            gigabytes = required_bytes[-1] // 1e9 + 1
            print(f"Training will be faster with AGRI_MM_CACHE_GB={gigabytes:.0f}, to cache all the images.")

    def __len__(self) -> int:
        return len(self.dataset) * max(round(self.min_length / len(self.dataset)), 1)

    def __getitem__(self, index: int) -> Any:
        if index >= len(self):  # Iteration ends on this error.
            raise IndexError(f"index={index} is out of range for {len(self)} samples.")
        return self.pipeline(self.build_mosaic(index % len(self.dataset)))

    def build_mosaic(self, index: int) -> dict[str, Any]:
        """Return a random mosaic for the image at `index`, as the input of `pipeline`."""
        windows = self.sampler.sample_windows(np.array([index]), self.sampler.draw_variates()[None])
        instances = self._build_instance_infos(self.sampler.project_instances(windows))
        [mosaic] = self.render_mosaics(windows)
        shape = mosaic.shape[:2]
        path = self._image_paths[index]  # Names the sample in MMDetection's tools.
        return dict(img=mosaic, instances=instances, img_shape=shape, ori_shape=shape, img_id=index, img_path=path)

    def _build_instance_infos(self, instances: MosaicInstances) -> list[dict[str, Any]]:
        masks = self.sampler.project_masks(instances)
        stems = self.sampler.project_stems(instances)
        infos = []
        for index, (box, label) in enumerate(zip(instances.boxes.tolist(), instances.labels.tolist(), strict=True)):
            info = dict(bbox=box, bbox_label=label, ignore_flag=int(instances.is_ignored[index]))
            if polygons := clip_polygons(masks[index], instances.windows[index]):
                info["mask"] = [polygon.ravel().tolist() for polygon in polygons]
            if not np.isnan(stems[index, 0]):
                info["stem"] = stems[index].tolist()
            infos.append(info)
        return infos

    def render_mosaics(self, windows: MosaicWindows) -> np.ndarray:
        """Return the BGR pixels (mosaics, height, width, 3) of a layout."""
        mosaics = np.full((len(windows.image_indices), *self.mosaic_size[::-1], 3), PAD_VALUE, np.uint8)
        for index in np.ndindex(windows.image_indices.shape):
            image_index, (x, y), (width, height), (left, top), pasted_size, flips = (
                array[index].tolist() for array in windows
            )
            if not all(pasted_size):
                continue
            pixels = cv2.resize(self.load_image(image_index)[y : y + height, x : x + width], pasted_size)
            for axis in np.flatnonzero(flips).tolist():
                pixels = cv2.flip(pixels, 1 - axis)
            mosaics[index[0], top : top + pasted_size[1], left : left + pasted_size[0]] = pixels
        return mosaics

    def _compute_resized_size(self, info: dict) -> np.ndarray:
        """Return an image's width and height at the scale of the model's input."""
        size = np.array([info["width"], info["height"]])
        return (size * self.input_size / np.minimum(self.tile or size, size)).round().astype(int)

    def load_image(self, image_index: int) -> np.ndarray:
        """Return the resized image from memory, else from the disk cache, else from its file."""
        if image_index in self._memory_cache:
            return self._memory_cache[image_index]
        info = self.dataset.get_data_info(image_index)
        size = self.sampler.image_sizes[image_index]
        loading_key = self._loading_key + str(info.get("image_options", ""))
        key = compute_digest(compute_file_digest(Path(info["img_path"])), loading_key, size)
        image = self._disk_cache.get(key, memory_map=True)
        if image is None:
            image = cv2.resize(self.dataset[image_index]["img"], size.tolist())
            if self._fits_disk_cache[image_index] and is_main_process():
                self._disk_cache.put(key, image)
        if image.nbytes <= self._memory_cache_free_bytes:
            self._memory_cache[image_index] = np.array(image)
            self._memory_cache_free_bytes -= image.nbytes
        return image
