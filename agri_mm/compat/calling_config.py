"""Access to the whole config from a component that one of MMDetection's scripts builds."""

import traceback

from mmengine import Config


def find_calling_config(required_key: str) -> Config | None:
    """Return the config with `required_key` in the local variables of the nearest caller that has one.

    MMDetection's scripts pass only a part of the config to a registry. They load the config before this package is
    imported, so patching `Config` would come too late.
    """
    for frame, _ in traceback.walk_stack(None):
        for value in list(frame.f_locals.values()):
            if type(value) is Config and required_key in value:
                return value
    return None
