Collections:
- Name: CIDR-MobileNet
  Paper:
    Title: 'CIDR-MobileNet: A Monocular Pseudo-Depth and Cross-Modal Feature Fusion Approach for Chili Pepper Above-Ground Biomass Estimation'
  README: configs/cidr_mobilenet/README.md
Models:
- Name: cidr_mobilenet_ablations_cfif
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/ablations/cfif.py
- Name: cidr_mobilenet_ablations_cfif_mdbr
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/ablations/cfif_mdbr.py
- Name: cidr_mobilenet_ablations_cfif_ranking
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/ablations/cfif_ranking.py
- Name: cidr_mobilenet_ablations_mdbr
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/ablations/mdbr.py
- Name: cidr_mobilenet_ablations_mdbr_ranking
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/ablations/mdbr_ranking.py
- Name: cidr_mobilenet_ablations_ranking
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/ablations/ranking.py
- Name: cidr_mobilenet_chili
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/chili.py
- Name: cidr_mobilenet_demo_dual
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/demo/dual.py
- Name: cidr_mobilenet_demo_rgb
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/demo/rgb.py
- Name: cidr_mobilenet_laptop
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/laptop.py
- Name: cidr_mobilenet_modalities_depth
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/modalities/depth.py
- Name: cidr_mobilenet_modalities_dual
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/modalities/dual.py
- Name: cidr_mobilenet_modalities_rgb
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/modalities/rgb.py
- Name: cidr_mobilenet_trunks_efficientnet_b0
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/efficientnet_b0.py
- Name: cidr_mobilenet_trunks_ghostnetv3_small
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/ghostnetv3_small.py
- Name: cidr_mobilenet_trunks_mobilenetv3_large
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/mobilenetv3_large.py
- Name: cidr_mobilenet_trunks_mobilevit_s
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/mobilevit_s.py
- Name: cidr_mobilenet_trunks_repvit_m0_9
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/repvit_m0_9.py
- Name: cidr_mobilenet_trunks_shufflenetv2
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/shufflenetv2.py
- Name: cidr_mobilenet_trunks_tiny_vit_5m
  In Collection: CIDR-MobileNet
  Config: configs/cidr_mobilenet/trunks/tiny_vit_5m.py
