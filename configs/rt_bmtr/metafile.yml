Collections:
- Name: RT-BMTR
  Paper:
    Title: 'RT-BMTR: A Bilateral Hybrid Backbone Network for Crop and Weed Detection in Complex Agricultural Scenarios'
  README: configs/rt_bmtr/README.md
Models:
- Name: rt_bmtr_ablation_1_rtdetr
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/ablation/1_rtdetr.py
- Name: rt_bmtr_ablation_2_bi_hmb
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/ablation/2_bi_hmb.py
- Name: rt_bmtr_ablation_3_rep
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/ablation/3_rep.py
- Name: rt_bmtr_ablation_4_inner_shape_iou
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/ablation/4_inner_shape_iou.py
- Name: rt_bmtr_ablation_fair_control
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/ablation/fair_control.py
- Name: rt_bmtr_backbones_bi_hmb
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/backbones/bi_hmb.py
- Name: rt_bmtr_backbones_convnextv2
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/backbones/convnextv2.py
- Name: rt_bmtr_backbones_mobilenetv4
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/backbones/mobilenetv4.py
- Name: rt_bmtr_backbones_repvit
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/backbones/repvit.py
- Name: rt_bmtr_comparison_dino
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/comparison/dino.py
- Name: rt_bmtr_cropandweed
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/cropandweed.py
- Name: rt_bmtr_cropandweed_stem
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/cropandweed_stem.py
- Name: rt_bmtr_demo
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/demo.py
- Name: rt_bmtr_nano
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/nano.py
- Name: rt_bmtr_nano_detr
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/nano_detr.py
- Name: rt_bmtr_nano_seg
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/nano_seg.py
- Name: rt_bmtr_nano_stem
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/nano_stem.py
- Name: rt_bmtr_small
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/small.py
- Name: rt_bmtr_small_seg
  In Collection: RT-BMTR
  Config: configs/rt_bmtr/small_seg.py
