Collections:
- Name: Any trait from frozen features
  README: docs/biomass.md
Models:
- Name: traits_laptop
  In Collection: Any trait from frozen features
  Config: configs/traits/laptop.py
