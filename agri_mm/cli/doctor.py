"""Show versions, the device and the backends in use, and name what is broken with its fix."""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """This command has no arguments."""


def run_command(args: argparse.Namespace) -> int:
    from agri_mm.apis.doctor import diagnose_installation

    diagnosis = diagnose_installation()
    width = max(map(len, diagnosis.properties))
    for name, value in diagnosis.properties.items():
        print(f"{name:<{width}}  {value}")
    for message, fix in diagnosis.errors:
        print(f"\nerror: {message}\n  Fix: {fix}", file=sys.stderr)
    if not diagnosis.errors:
        print("\nNothing is broken.")
    return 1 if diagnosis.errors else 0
