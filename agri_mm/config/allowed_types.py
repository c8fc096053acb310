"""The allow-lists of MM library classes that a stored config may name.

Some registered classes evaluate an argument, or run or unpickle a file that an argument names. A list maps a package
to the subpackages, modules and classes in it that do neither. A test compares the lists with the libraries' source.
"""

from collections.abc import Mapping

_LIBRARIES = ("mmcv", "mmdet", "mmengine", "mmpretrain")


def _expand_prefixes(members_by_package: Mapping[str, str]) -> tuple[str, ...]:
    prefixes: list[str] = []
    for package, members in members_by_package.items():
        prefixes += [f"{package}.{member}." for member in members.split()]
    return tuple(prefixes)


# Models, transforms and task utilities. Of MMPretrain, a regressor needs only a few packages.
MODEL_PREFIXES = _expand_prefixes(
    {
        "mmcv": "cnn.alexnet cnn.bricks cnn.resnet cnn.vgg ops transforms",
        "mmengine": "model utils.dl_utils",
        "mmdet.models": """
            backbones data_preprocessors dense_heads layers losses mot necks roi_heads seg_heads test_time_augs
            trackers tracking_heads utils vis reid.fc_module reid.gap reid.linear_reid_head
        """,
        "mmdet.models.detectors": """
            atss autoassign base base_detr boxinst cascade_rcnn centernet clrnet_detector condinst conditional_detr
            cornernet crowddet d2_wrapper dab_detr ddod ddq_detr deformable_detr detr dino fast_rcnn faster_rcnn fcos
            fovea fsaf gfl glip grid_rcnn grounding_dino htc mask2former mask_rcnn mask_scoring_rcnn maskformer nasfcos
            paa panoptic_fpn panoptic_two_stage_segmentor point_rend queryinst reppoints_detector retinanet rpn rtmdet
            scnet semi_base single_stage single_stage_instance_seg soft_teacher solo solov2 sparse_rcnn tood
            trident_faster_rcnn two_stage vfnet yolact yolo yolof yolox
        """,
        "mmdet.models.task_modules": """
            assigners coders prior_generators samplers tracking.aflink tracking.interpolation tracking.kalman_filter
        """,
        "mmdet.datasets.transforms": """
            augment_wrappers colorspace formatting frame_sampling generate_line geometric instaboost loading
            loading_onedl processors text_transformers.LoadTextAnnotations transformers_glip transforms wrappers
        """,
        "mmpretrain": "datasets.transforms models.backbones models.losses models.necks models.utils",
    }
)

# Classes that a config may not name, but that a component from outside the libraries may inherit from.
BASE_CLASS_PREFIXES = _expand_prefixes(
    {
        "mmpretrain.models": "classifiers.base classifiers.timm peft retrievers.base selfsup tta",
        "mmpretrain.models.heads": """
            beitv1_head beitv2_head cae_head cls_head conformer_head contrastive_head deit_head efficientformer_head
            grounding_head itc_head itm_head itpn_clip_head latent_heads levit_head linear_head mae_head margin_head
            mim_head mixmim_head mocov3_head multi_label_cls_head multi_label_csra_head multi_label_linear_head
            multi_task_head regression_head seq_gen_head simmim_head spark_head stacked_head swav_head vig_head
            vision_transformer_head
        """,
    }
)

# The rest of a training config. No hook or metric here writes to a path of the config's choice, and no dataset or
# metric unpickles a file, except through the arguments that `validate_run_config` checks.
TRAINING_PREFIXES = _expand_prefixes(
    {
        "mmengine": """
            dataset evaluator.evaluator model optim.optimizer.amp_optimizer_wrapper optim.optimizer.default_constructor
            optim.optimizer.optimizer_wrapper optim.scheduler runner.loops
        """,
        "mmengine.hooks": """
            early_stopping_hook ema_hook empty_cache_hook iter_timer_hook param_scheduler_hook runtime_info_hook
            sampler_seed_hook sync_buffer_hook
        """,
        "mmdet.datasets": """
            base_det_dataset cityscapes coco coco_panoptic dataset_wrappers deepfashion isaid lvis objects365 samplers
            voc wider_face xml_style
        """,
        "mmdet.engine": "optimizers runner schedulers",
        "mmdet.engine.hooks": """
            checkloss_hook mean_teacher_hook memory_profiler_hook num_class_check_hook pipeline_switch_hook
            set_epoch_info_hook sync_norm_hook yolox_mode_switch_hook
        """,
        "mmdet.evaluation": """
            evaluator metrics.coco_metric metrics.faster_coco_metric metrics.lvis_metric.LVISMetric metrics.voc_metric
        """,
        "mmpretrain.datasets": "base_dataset custom dataset_wrappers multi_label samplers",
        "mmpretrain.engine": """
            optimizers schedulers hooks.class_num_check_hook hooks.ema_hook hooks.precise_bn_hook
            hooks.switch_recipe_hook
        """,
        "mmpretrain.evaluation.metrics": "multi_label single_label",
    }
)


def is_allowed_component(component: type, prefixes: tuple[str, ...]) -> bool:
    """Return whether a registered class or function, and every library class that it inherits from, is allowed.

    A component from outside the MM libraries is allowed, since the user has imported it.
    """
    if not _is_listed(component, prefixes):
        return False
    base_prefixes = (*prefixes, *MODEL_PREFIXES, *BASE_CLASS_PREFIXES)
    # MMEngine's abstract classes, such as Hook and BaseMetric, are the bases of almost every component.
    bases = [base for base in getattr(component, "__mro__", ())[1:] if not base.__module__.startswith("mmengine.")]
    return all(_is_listed(base, base_prefixes) for base in bases)


def _is_listed(component: type, prefixes: tuple[str, ...]) -> bool:
    library = component.__module__.partition(".")[0]
    return library not in _LIBRARIES or f"{component.__module__}.{component.__name__}.".startswith(prefixes)
