"""The run-length encoding of Label Studio's brush: a stream of bits that holds an RGBA image."""

import numpy as np

from agri_mm.fileio.images import MAX_PIXELS


def decode_brush(rle: list[int], size: tuple[int, int]) -> np.ndarray:
    """Return the boolean mask (height, width) of a brush stroke in an image of `size` (width, height).

    Raises:
        ValueError: `rle` is malformed, or is of another size.
    """
    bits = "".join(f"{byte:08b}" for byte in bytes(list(rle)))
    position = 0

    def read_number(bit_count: int) -> int:
        nonlocal position
        position += bit_count
        return int(bits[position - bit_count : position], 2)

    width, height = size
    value_count = read_number(32)
    if value_count != 4 * width * height or width * height > MAX_PIXELS:
        raise ValueError(f"it has {value_count // 4:,} pixels, and the image {width} x {height}")
    value_bit_count = read_number(5) + 1
    length_bit_counts = [read_number(4) + 1 for _ in range(4)]
    values = []
    lengths = []
    decoded_count = 0
    while decoded_count < value_count:
        is_repeated = read_number(1)
        length = min(read_number(length_bit_counts[read_number(2)]) + 1, value_count - decoded_count)
        run_lengths = [length] if is_repeated else [1] * length
        values += [read_number(value_bit_count) for _ in run_lengths]
        lengths += run_lengths
        decoded_count += length
    alpha_counts = np.diff(np.cumsum(lengths) // 4, prepend=0)  # Every fourth value is alpha.
    alphas = np.array(values)[alpha_counts > 0]
    return np.repeat(alphas > alphas.max() / 2, alpha_counts[alpha_counts > 0]).reshape(height, width)
