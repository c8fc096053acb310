"""The exception that commands print without a traceback."""


class UserError(ValueError):
    """An error that the user can correct. Its message names the location, the value and the fix."""
