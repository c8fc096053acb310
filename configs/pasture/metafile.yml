Collections:
- Name: Dual-view pasture regression
  Paper:
    Title: 'Fusion Complexity Inversion: Why Simpler Cross View Modules Outperform SSMs and Cross View Attention Transformers for Pasture Biomass Regression'
  README: configs/pasture/README.md
Models:
- Name: pasture_b1_median
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b1_median.py
- Name: pasture_b2_efficientnet
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b2_efficientnet.py
- Name: pasture_b3_untrained
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b3_untrained.py
- Name: pasture_b4_dinov2
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b4_dinov2.py
- Name: pasture_b5_gated_dwconv
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b5_gated_dwconv.py
- Name: pasture_b6_vmamba_metadata
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b6_vmamba_metadata.py
- Name: pasture_b7_cvga_metadata
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b7_cvga_metadata.py
- Name: pasture_b8_bidir_mamba_metadata
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b8_bidir_mamba_metadata.py
- Name: pasture_b9_vmamba
  In Collection: Dual-view pasture regression
  Config: configs/pasture/b9_vmamba.py
- Name: pasture_e1_bidir_mamba
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e1_bidir_mamba.py
- Name: pasture_e2_cvga
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e2_cvga.py
- Name: pasture_e3_gated_dwconv_metadata
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e3_gated_dwconv_metadata.py
- Name: pasture_e4_identity
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e4_identity.py
- Name: pasture_e5_full_mamba
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e5_full_mamba.py
- Name: pasture_e6_one_block
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e6_one_block.py
- Name: pasture_e7_four_blocks
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e7_four_blocks.py
- Name: pasture_e8_identity_metadata
  In Collection: Dual-view pasture regression
  Config: configs/pasture/e8_identity_metadata.py
- Name: pasture_frozen_bidir_mamba
  In Collection: Dual-view pasture regression
  Config: configs/pasture/frozen/bidir_mamba.py
- Name: pasture_frozen_cvga
  In Collection: Dual-view pasture regression
  Config: configs/pasture/frozen/cvga.py
- Name: pasture_frozen_full_mamba
  In Collection: Dual-view pasture regression
  Config: configs/pasture/frozen/full_mamba.py
- Name: pasture_frozen_gated_dwconv
  In Collection: Dual-view pasture regression
  Config: configs/pasture/frozen/gated_dwconv.py
- Name: pasture_frozen_identity
  In Collection: Dual-view pasture regression
  Config: configs/pasture/frozen/identity.py
- Name: pasture_laptop
  In Collection: Dual-view pasture regression
  Config: configs/pasture/laptop.py
- Name: pasture_variants_log1p
  In Collection: Dual-view pasture regression
  Config: configs/pasture/variants/log1p.py
- Name: pasture_variants_paper_protocol
  In Collection: Dual-view pasture regression
  Config: configs/pasture/variants/paper_protocol.py
