# The paper's 17 configurations, for `agri-mm study`. Each table compares its configs with its first entry.
scores: [weighted_r2, weighted_r2_log1p, weighted_r2_pooled, with_metadata/weighted_r2]
tables:
  Fusion: [e4_identity, e6_one_block, b5_gated_dwconv, e7_four_blocks, e2_cvga, e1_bidir_mamba, e5_full_mamba]
  # In a table of lists, each list's first entry is its baseline.
  Metadata:
    - [b5_gated_dwconv, e3_gated_dwconv_metadata]
    - [e2_cvga, b7_cvga_metadata]
    - [e1_bidir_mamba, b8_bidir_mamba_metadata]
    - [e4_identity, e8_identity_metadata]
    - [b9_vmamba, b6_vmamba_metadata]
  Backbone: [b5_gated_dwconv, b4_dinov2, b9_vmamba, b2_efficientnet, b3_untrained, b1_median]
