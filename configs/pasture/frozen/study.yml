# The five fusion blocks on a frozen backbone, for `agri-mm study` on a CPU.
scores: [weighted_r2, Dry_Total_g/r2]
tables:
  Fusion: [identity, gated_dwconv, cvga, bidir_mamba, full_mamba]
