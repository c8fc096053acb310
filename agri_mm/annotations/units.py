"""The spellings of units of measurement."""

import re

from agri_mm.fileio.tables import normalize_column_name

_UNIT_WORDS = {
    "mg": "milligrams?",
    "g": "gr|gms?|grams?|grammes?",
    "kg": "kgs|kilos?|kilograms?",
    "t": "tonnes?",
    "lb": "lbs|pounds?",
    "oz": "ounces?",
    "mm": "millimet(re|er)s?",
    "cm": "centimet(re|er)s?",
    "m": "met(re|er)s?",
    "in": "inch(es)?",
    "%": "percent",
}
_KNOWN_UNIT = re.compile(rf"({'|'.join(_UNIT_WORDS)})[23]?(dm|fw|dw)?(/.+|(m|ha)-\d)?")


def normalize_unit(text: str) -> str:
    """Return a unit in one spelling: "g" for "Grams" and for "(g)"."""
    key = normalize_column_name(text).strip("()[].")
    return next((unit for unit, pattern in _UNIT_WORDS.items() if re.fullmatch(pattern, key)), key)


def is_known_unit(unit: str) -> bool:
    """Return whether a normalized `unit` is one of mass, length or percentage, possibly per area."""
    return _KNOWN_UNIT.fullmatch(unit) is not None
