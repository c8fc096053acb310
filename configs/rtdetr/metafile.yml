Collections:
- Name: RT-DETR
  Paper:
    Title: DETRs Beat YOLOs on Real-time Object Detection
  README: configs/rtdetr/README.md
Models:
- Name: rtdetr_r18_cropandweed
  In Collection: RT-DETR
  Config: configs/rtdetr/r18_cropandweed.py
