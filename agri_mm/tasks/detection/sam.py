"""SAM 2.1 (Ravi et al., arXiv:2408.00714) from transformers, as a `MaskNetwork`."""

import numpy as np
import torch

from agri_mm.compat.device import get_device_type
from agri_mm.errors import UserError
from agri_mm.utils.imports import import_extra

_BOX_BATCH_SIZE = 8


class SamNetwork:
    """Predicts one mask for each box.

    Args:
        name: A Hugging Face Hub name or a directory.

    Raises:
        UserError: If transformers is missing, or the model cannot be loaded completely.
    """

    def __init__(self, name: str) -> None:
        transformers = import_extra("transformers", "masks")
        advice = "Connect to the internet, or pass --mask-model a directory with a copy of SAM 2.1."
        try:
            self.processor = transformers.Sam2Processor.from_pretrained(name)
            model, loading_info = transformers.Sam2Model.from_pretrained(
                name, use_safetensors=True, output_loading_info=True, dtype=torch.float32
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise UserError(f"The mask model {name} could not be loaded: {error}\n{advice}") from error
        if missing_keys := sorted(loading_info["missing_keys"]):
            raise UserError(f"The mask model {name} lacks weights, such as {missing_keys[0]}. {advice}")
        self.model = model.to(get_device_type()).eval()

    @torch.inference_mode()
    def __call__(self, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """RGB (height, width, 3) and (n, 4) boxes -> (n, 256, 256) logits."""
        inputs = self.processor(
            images=np.ascontiguousarray(image),
            input_boxes=[boxes.tolist()],
            input_data_format="channels_last",
            return_tensors="pt",
        ).to(self.model.device)
        embeddings = self.model.get_image_embeddings(inputs["pixel_values"])
        logits = []
        for batch in inputs["input_boxes"].split(_BOX_BATCH_SIZE, dim=1):
            outputs = self.model(image_embeddings=embeddings, input_boxes=batch, multimask_output=False)
            logits.append(outputs.pred_masks[0, :, 0].cpu())
        return torch.cat(logits).numpy()
