Import:
  - configs/rt_bmtr/metafile.yml
  - configs/rtdetr/metafile.yml
  - configs/cidr_mobilenet/metafile.yml
  - configs/pasture/metafile.yml
  - configs/traits/metafile.yml
