default_scope = "agri_mm"
randomness = dict(seed=0)
default_hooks = dict(logger=dict(type="LoggerHook", interval=50))
log_processor = dict(window_size=50)
visualizer = dict(type="Visualizer", vis_backends=[dict(type="LocalVisBackend")])
env_cfg = dict(mp_cfg=dict(opencv_num_threads=0), dist_cfg=dict(backend="nccl"))
log_level = "INFO"
load_from = None
