"""Identify the images of a model's splits by content, since file names change and recur."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

# An image's digest -> "train", "val" or "test".
SplitByDigest = Mapping[str, str]

_CHUNK_BYTES = 8192


def compute_image_digest(path: str | Path) -> str:
    """Hash the file's size and five evenly spaced chunks, so that a large dataset takes seconds."""
    file_size = Path(path).stat().st_size
    digest = hashlib.sha256(str(file_size).encode())
    with Path(path).open("rb") as file:
        for chunk_index in range(5):
            file.seek(max(file_size - _CHUNK_BYTES, 0) * chunk_index // 4)
            digest.update(file.read(_CHUNK_BYTES))
    return digest.hexdigest()[:16]


def build_split_by_digest(paths: Mapping[str, Path], split: Mapping[str, str]) -> dict[str, str]:
    """Key `split` by image digest. If copies of an image are in several splits, "train" takes precedence."""
    names_with_train_last = sorted(split, key=lambda name: split[name] == "train")
    return {compute_image_digest(paths[name]): split[name] for name in names_with_train_last}


def get_splits_by_digest(split_by_digest: SplitByDigest, paths: Mapping[str, Path]) -> dict[str, str]:
    """Return the split, by image name, of each of `paths` whose digest is in `split_by_digest`."""
    if not split_by_digest:
        return {}
    digests = {name: compute_image_digest(path) for name, path in paths.items()}
    return {name: split_by_digest[digest] for name, digest in digests.items() if digest in split_by_digest}
