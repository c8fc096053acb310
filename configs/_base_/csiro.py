"""CSIRO Image2Biomass: five dry masses of a 70 x 30 cm pasture quadrat, from one image."""

_base_ = "regression.py"

source = dict(path="data/csiro-biomass/train.csv")
source_help = (
    "Download the data from kaggle.com/competitions/csiro-image2biomass into data/csiro-biomass, "
    "or name a table with --data PATH."
)

weights = dict(Dry_Green_g=0.1, Dry_Dead_g=0.1, Dry_Clover_g=0.1, GDM_g=0.2, Dry_Total_g=0.5)
targets = ["Dry_Green_g", "Dry_Dead_g", "Dry_Clover_g", "GDM_g", "Dry_Total_g"]
sums = dict(GDM_g=["Dry_Green_g", "Dry_Clover_g"], Dry_Total_g=["GDM_g", "Dry_Dead_g"])
quadrat = dict(square_metres=0.21, targets=targets)  # Other targets get no kg/ha, since their area is unknown.
metadata = dict(
    numbers=dict(Pre_GSHH_NDVI=1, Height_Ave_cm=100),
    months=["Sampling_Date"],
    categories=dict(
        State=["NSW", "Tas", "Vic", "WA"],
        Species=[
            "Clover",
            "Fescue",
            "Fescue_CrumbWeed",
            "Lucerne",
            "Mixed",
            "Phalaris",
            "Phalaris_BarleyGrass_SilverGrass_SpearGrass_Clover_Capeweed",
            "Phalaris_Clover",
            "Phalaris_Clover_Ryegrass_Barleygrass_Bromegrass",
            "Phalaris_Ryegrass_Clover",
            "Ryegrass",
            "Ryegrass_Clover",
            "SubcloverDalkeith",
            "SubcloverLosa",
            "WhiteClover",
        ],
    ),
)

regression = dict(
    targets=targets,
    group="Sampling_Date",
    stratify="Dry_Total_g",
    scores=[dict(type="WeightedR2", weights=weights)],
    sections=[
        dict(type="PerHectareTable", **quadrat),
        dict(type="FoldStability", score=dict(type="WeightedR2", weights=weights)),
        dict(type="TargetDistributions"),
        dict(type="ColourIndices"),
        dict(type="MapGallery"),
    ],
    outputs=[dict(type="PerHectareColumns", **quadrat), dict(type="KaggleSubmission"), dict(type="MassPictures")],
)

# The heads sum masses, so labels stay in grams.
model = dict(type="Regressor", targets=targets, scaling=None)
randomness = dict(seed=17)
