"""Any timm model as a backbone, optionally frozen, with a disk cache of the frozen layers' output."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from mmengine.model import BaseModule
from torch import Tensor, nn

from agri_mm.errors import UserError
from agri_mm.fileio.array_cache import ArrayCache, compute_digest
from agri_mm.models.backbones.freezing import freeze_stages
from agri_mm.registry import MODELS

_STATISTIC_COUNT = 3


@MODELS.register_module()
class TimmBackbone(BaseModule):
    """A CNN or transformer: (batch, in_channels, H, W) -> a tuple of feature maps (batch, channels, h, w).

    Args:
        model_name: A timm name, `hf-hub:owner/name` or `local-dir:DIRECTORY`.
        pretrained: Load the pretrained weights in `init_weights`.
        in_channels: Channels of the input. For 1, the pretrained stem is averaged over its input channels.
        train_blocks: Train only this number of the last `blocks`, and the layers after them. 0 freezes the whole model,
            and None trains all of it.
        reuse: Cache the frozen layers' output on disk, keyed by their weights and the input's pixels. This is useful
            when augmentation has few distinct outcomes, as with flips.
        checkpointing: Recompute activations in the backward pass, to save memory.
        out_indices: Indices of timm's intermediate feature maps to return, instead of the final one.
        frozen_stages: -1 freezes nothing, 0 the stem, and n also the first n stages.
        norm_eval: Keep batch normalization in evaluation mode during training.
        init_cfg: MMEngine's initialization config. It overrides `pretrained`.
        weights_from: The model name to load pretrained weights from, if not `model_name`. See `resolve_timm_config`.
        average_blocks: Number of a transformer's last blocks whose outputs are averaged, after the final norm.
        class_token: Append a transformer's class token to each patch's features, which doubles the channels.
        statistics_blocks: For this number of a transformer's last blocks, take the mean and standard deviation of the
            patches, and the class token. They are returned before the feature map, as (batch, `embedding_channels`).
        **options: Other arguments of `timm.create_model`.
    """

    def __init__(
        self,
        model_name: str,
        pretrained: bool = True,
        in_channels: int = 3,
        train_blocks: int | None = None,
        reuse: bool = False,
        checkpointing: bool = False,
        out_indices: Sequence[int] | None = None,
        frozen_stages: int = -1,
        norm_eval: bool = False,
        init_cfg: dict | None = None,
        weights_from: str | None = None,
        average_blocks: int = 1,
        class_token: bool = False,
        statistics_blocks: int = 0,
        **options: Any,
    ) -> None:
        super().__init__(init_cfg)
        if "checkpoint_path" in options:
            raise UserError('TimmBackbone does not support checkpoint_path. Use model_name="local-dir:DIRECTORY".')
        if reuse and (train_blocks is None or out_indices):
            raise UserError(
                "TimmBackbone with reuse=True needs an integer train_blocks and no out_indices, "
                f"but train_blocks={train_blocks} and out_indices={out_indices}."
            )
        self.model_name = model_name
        self.pretrained = pretrained
        self.options = options
        self.in_channels = in_channels
        self.train_blocks = train_blocks
        self.reuse = reuse
        self.out_indices = out_indices
        self.frozen_stages = frozen_stages
        self.norm_eval = norm_eval
        self.weights_from = weights_from or model_name
        self.average_blocks = average_blocks
        self.class_token = class_token
        self.model = self._create_model(pretrained=False)
        if class_token or average_blocks != 1 or statistics_blocks:
            self._check_token_options()
        self.statistics_blocks = statistics_blocks and min(statistics_blocks, len(self.model.blocks))
        if checkpointing:
            self.model.set_grad_checkpointing()
        if train_blocks is not None:
            self.model.requires_grad_(False)
            for module in self._get_trainable_modules():
                module.requires_grad_(True)
        self._cache_and_digest: tuple[ArrayCache, str] | None = None
        self.train()

    @property
    def embedding_channels(self) -> int:
        """The size of the block statistics, or else of the averaged final feature map."""
        return self.model.num_features * (_STATISTIC_COUNT * self.statistics_blocks or 1 + self.class_token)

    def _create_model(self, pretrained: bool) -> Any:
        import timm

        model: Any = timm.create_model(
            self.weights_from if pretrained else self.model_name,
            pretrained=pretrained,
            in_chans=self.in_channels,
            num_classes=0,
            **self.options,
        )
        # Layers that only the classifier uses would be counted and saved, and would stall distributed training.
        classifier_layers = ["head", "fc_norm", "attn_pool"]
        if getattr(model, "head_hidden_size", model.num_features) != model.num_features:
            classifier_layers += ["conv_head", "norm_head"]
        for name in classifier_layers:
            if hasattr(model, name):
                setattr(model, name, nn.Identity())
        if self.out_indices:
            model.prune_intermediate_layers(list(self.out_indices), prune_norm=True, prune_head=False)
        return model

    def _check_token_options(self) -> None:
        forward = getattr(self.model, "forward_intermediates", self.model.forward)
        has_prefix_tokens = "return_prefix_tokens" in inspect.signature(forward).parameters
        if self.out_indices or not has_prefix_tokens or getattr(self.model, "cls_token", None) is None:
            raise UserError(
                "average_blocks, statistics_blocks and class_token need a plain vision transformer with a class token, "
                f"and no out_indices. For {self.model_name}, set them to 1, 0 and False."
            )
        if not 0 < self.average_blocks <= len(self.model.blocks):
            raise UserError(
                f"average_blocks is {self.average_blocks}, but {self.model_name} has {len(self.model.blocks)} blocks."
            )

    def _get_stem_and_stages(self) -> list[nn.Module]:
        """Return the stem, followed by the stages. Each stage ends at one of timm's feature maps with stride > 2."""
        layers = dict(self.model.named_modules())
        stage_ends = [
            info["module"] for info in self.model.feature_info if info["reduction"] > 2 and info["module"] in layers
        ]
        # The extra last group collects the layers after the final stage.
        stages = [nn.ModuleList() for _ in range(len(stage_ends) + 2)]
        stages[0].append(nn.ParameterList(self.model.parameters(recurse=False)))
        stage_index = 0
        for name, layer in list(layers.items())[1:]:
            if any(end.startswith(f"{name}.") for end in stage_ends):
                continue  # A container that can span several stages.
            enclosing_stages = [index for index, end in enumerate(stage_ends, 1) if f"{name}.".startswith(f"{end}.")]
            if enclosing_stages:
                stage_index = enclosing_stages[0]
                stages[stage_index].append(layer)
            elif stage_index == 0:
                stages[0].append(layer)
            else:
                stages[stage_index + 1].append(layer)
        return list(stages[:-1])

    def _get_trainable_modules(self) -> list[nn.Module]:
        """Return the last `train_blocks` blocks and the layers after them."""
        if not self.train_blocks:
            return []
        children = dict(self.model.named_children())
        if not 0 < self.train_blocks <= len(children.get("blocks", ())):
            raise UserError(
                f"train_blocks is {self.train_blocks}, but {self.model_name} has "
                f"{len(children.get('blocks', ()))} `blocks`. Use 0 to freeze it or None to train all of it."
            )
        later_layers = list(children.values())[list(children).index("blocks") + 1 :]
        return [*self.model.blocks[-self.train_blocks :], *later_layers]

    def init_weights(self) -> None:
        if self.init_cfg:
            return super().init_weights()
        if not self.pretrained or self.is_init:
            return
        try:
            pretrained_model = self._create_model(pretrained=True)
        except (OSError, RuntimeError) as error:
            raise UserError(
                f"The pretrained weights of {self.weights_from} could not be loaded: {error}\n"
                'Connect to the internet, or pass a downloaded copy as model_name="local-dir:DIRECTORY".'
            ) from error
        weights = pretrained_model.state_dict()
        if self.in_channels == 1:
            stem_names = pretrained_model.pretrained_cfg["first_conv"]
            if isinstance(stem_names, str):
                stem_names = [stem_names]
            for stem_name in stem_names:
                weights[f"{stem_name}.weight"] /= 3  # timm sums the three channels.
        self.model.load_state_dict(weights)
        self._cache_and_digest = None
        self._is_init = True

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        self._cache_and_digest = None
        super()._load_from_state_dict(*args, **kwargs)

    def train(self, mode: bool = True) -> "TimmBackbone":
        super().train(mode)
        if self.train_blocks is not None:
            self.model.eval()
            for module in self._get_trainable_modules():
                module.train(mode)
        stages = self._get_stem_and_stages() if self.frozen_stages >= 0 else []
        freeze_stages(self, stages, self.frozen_stages, self.norm_eval)
        return self

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        if self.out_indices:
            return tuple(self.model.forward_intermediates(images, list(self.out_indices), intermediates_only=True))
        if not self.reuse:
            features = self._compute_features(images)
        elif not self.train_blocks:
            features = self._get_cached_features(images, images, self._compute_features)
        else:
            blocks = self.model.blocks
            uncached_count = max(self.train_blocks, self.average_blocks - 1, self.statistics_blocks - 1)
            cached_blocks = _CachedBlocks(partial(self._get_cached_features, images), blocks[:-uncached_count])
            self.model.blocks = nn.Sequential(cached_blocks, *blocks[-uncached_count:])
            try:
                features = self._compute_features(images)
            finally:
                self.model.blocks = blocks
        if not self.statistics_blocks:
            return (self._to_feature_map(features, images),)
        row_count = _STATISTIC_COUNT * self.statistics_blocks
        return features[:, :row_count].flatten(1), self._to_feature_map(features[:, row_count:], images)

    def _compute_features(self, images: Tensor) -> Tensor:
        """Return the final features. A transformer's tokens follow the rows of its block statistics."""
        if self.average_blocks == 1 and not self.statistics_blocks:
            return self.model.forward_features(images)
        block_count = max(self.average_blocks, self.statistics_blocks)
        block_outputs = self.model.forward_intermediates(
            images, block_count, return_prefix_tokens=True, norm=True, output_fmt="NLC", intermediates_only=True
        )
        tokens = [torch.cat([prefix, patches], dim=1) for patches, prefix in block_outputs[-self.average_blocks :]]
        rows = []
        for patches, prefix in block_outputs[block_count - self.statistics_blocks :]:
            mean = patches.mean(dim=1, keepdim=True)
            deviation = (patches - mean).square().mean(dim=1, keepdim=True).clamp(min=1e-12).sqrt()
            rows += [mean, deviation, prefix[:, :1]]
        return torch.cat([*rows, torch.stack(tokens).mean(dim=0)], dim=1)

    def _to_feature_map(self, features: Tensor, images: Tensor) -> Tensor:
        if features.ndim == 3:
            grid_size = self.model.patch_embed.dynamic_feat_size(images.shape[-2:])
            patches = features[:, -grid_size[0] * grid_size[1] :]
            if self.class_token:
                patches = torch.cat([patches, features[:, :1].expand_as(patches)], dim=2)
            return patches.mT.unflatten(2, grid_size)
        return features.permute(0, 3, 1, 2) if getattr(self.model, "output_fmt", None) == "NHWC" else features

    def get_feature_key(self, device: torch.device) -> tuple[str, object]:
        """Return what determines the frozen layers' output besides the input: their digest, and the autocast dtype."""
        _, frozen_digest = self._get_cache_and_digest()
        return frozen_digest, torch.is_autocast_enabled(device.type) and torch.get_autocast_dtype(device.type)

    def _get_cache_and_digest(self) -> tuple[ArrayCache, str]:
        if self._cache_and_digest is None:
            self._cache_and_digest = (ArrayCache("features"), self._compute_frozen_digest())
        return self._cache_and_digest

    def _get_cached_features(self, images: Tensor, inputs: Tensor, compute: Callable[[Tensor], Tensor]) -> Tensor:
        """Return `compute(inputs)`, evaluating only the rows whose image in `images` is a cache miss."""
        cache, _ = self._get_cache_and_digest()
        frozen_digest, autocast_dtype = self.get_feature_key(images.device)
        pixels = images.float().cpu().permute(0, 2, 3, 1).numpy()
        keys = [compute_digest(frozen_digest, autocast_dtype, image) for image in pixels]
        rows: list[Any] = [cache.get(key) for key in keys]
        missing_indices = [index for index, row in enumerate(rows) if row is None]
        if missing_indices:
            with torch.no_grad():
                computed_rows = compute(inputs[missing_indices]).float().contiguous().cpu().numpy()
            for index, row in zip(missing_indices, computed_rows, strict=True):
                cache.put(keys[index], row)
                rows[index] = row
        return torch.from_numpy(np.stack(rows)).to(inputs)

    def _compute_frozen_digest(self) -> str:
        """Return a digest of the weights and settings that determine the frozen layers' output."""
        import timm

        trainable_ids: set[int] = set()
        for module in self._get_trainable_modules():
            trainable_ids.update(map(id, module.state_dict(keep_vars=True).values()))
        weights = self.model.state_dict(keep_vars=True).values()
        frozen_weights = [weight for weight in weights if id(weight) not in trainable_ids]
        weight_digests = [compute_digest(weight.detach().float().cpu().numpy()) for weight in frozen_weights]
        settings = (timm.__version__, self.model_name, sorted(self.options.items()), self.train_blocks)
        return compute_digest(settings, self.average_blocks, self.statistics_blocks, *weight_digests)


class _CachedBlocks(nn.Module):
    """Replaces a model's frozen blocks with a cache lookup during one forward pass."""

    def __init__(self, get_cached_features: Callable[..., Tensor], blocks: Iterable[nn.Module]) -> None:
        super().__init__()
        self.get_cached_features = get_cached_features
        self.blocks = list(blocks)

    def forward(self, inputs: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        def run_blocks(x: Tensor) -> Tensor:
            for block in self.blocks:
                x = block(x, *args, **kwargs)
            return x

        return self.get_cached_features(inputs, run_blocks)


def resolve_timm_config(config: dict) -> dict:
    """Make a TimmBackbone config buildable without its `local-dir:` or `hf-hub:` source, so that it can be stored.

    Args:
        config: The backbone's config.

    Returns:
        The config with the architecture as `model_name` and the source as `weights_from`, or `config` itself if
        `model_name` has no source.

    Raises:
        UserError: The source cannot be read.
    """
    from timm.models import _hub, parse_model_name

    source, name = parse_model_name(config["model_name"])
    if source is None:
        return config
    load_model_config = _hub.load_model_config_from_hf if source == "hf-hub" else _hub.load_model_config_from_path
    try:
        pretrained_cfg, architecture, arguments = load_model_config(name)
    except OSError as error:
        raise UserError(f"model_name={config['model_name']} could not be read: {error}") from error
    sizes = {key: pretrained_cfg[key] for key in ("input_size", "fixed_input_size") if key in pretrained_cfg}
    arguments = {key: value for key, value in (arguments or {}).items() if key not in ("in_chans", "num_classes")}
    defaults = dict(arguments, pretrained=True, pretrained_cfg_overlay=sizes)
    return defaults | dict(config, model_name=architecture, weights_from=config["model_name"])
