"""A measure of how wide a field an image shows that needs no model."""

import cv2
import numpy as np

TEXTURE_SAMPLE_SIDE = 512  # A larger image is sampled down to this.
_OCTAVE_COUNT = 5
_EXCESS_GREEN_WEIGHTS = np.array([[-1, 2, -1]], np.float32)


def measure_texture_level(image: np.ndarray) -> float:
    """Return the mean level of a Laplacian pyramid of an RGB image's excess green, weighted by energy.

    The level is 0 for the finest texture and does not depend on the number of pixels. Doubling the width of the field
    lowers it by about 0.5.
    """
    # Bilinear sampling reads only a fraction of a large image, and the second step averages its aliasing.
    sampled = cv2.resize(image, (TEXTURE_SAMPLE_SIDE,) * 2)
    thumbnail = cv2.resize(sampled, (TEXTURE_SAMPLE_SIDE // 2,) * 2, interpolation=cv2.INTER_AREA)
    layer = cv2.transform(thumbnail.astype(np.float32), _EXCESS_GREEN_WEIGHTS)
    energies = []
    for _ in range(_OCTAVE_COUNT):
        coarser_layer = cv2.pyrDown(layer)
        energies.append(cv2.norm(layer, cv2.pyrUp(coarser_layer), cv2.NORM_L2SQR) / layer.size)
        layer = coarser_layer
    return float(np.average(range(_OCTAVE_COUNT), weights=np.add(energies, 1e-6)))
