"""The `agri-mm` command. Each module here parses one command's arguments and calls `agri_mm.apis`."""

import argparse
import atexit
import io
import os
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

from agri_mm import __version__
from agri_mm.errors import UserError
from agri_mm.utils.device import set_device

COMMANDS = [module.name.replace("_", "-") for module in iter_modules(__path__) if module.name != "options"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Cut the message at a URL, since it repeats a misplaced argument, and a stream's may hold a password."""
        start, separator, _ = message.partition("://")
        super().error(f"{start}://..." if separator else message)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="agri-mm", description="Detect crops and weeds, and estimate biomass.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name.replace('-', '_')}")
        description = module.__doc__ or ""
        command = commands.add_parser(name, help=description.partition("\n")[0], description=description)
        module.add_arguments(command)
        command.add_argument("--device", help="auto (the default), cpu, cuda, cuda:N, mps, or tensorrt for ONNX")
        command.add_argument("--traceback", action="store_true", help="show where in the code an error arose")
        command.add_argument("--import", dest="imports", action="append", metavar="MODULE", help="your own components")
        command.set_defaults(run_command=module.run_command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    started = time.monotonic()
    arguments = list(sys.argv[1:] if argv is None else argv)
    args = build_parser().parse_args([argument.replace("_", "-") for argument in arguments[:1]] + arguments[1:])
    args.started = started
    try:
        if args.device:
            set_device(args.device)
        for module in args.imports or ():
            sys.path.append("")  # A script's directory is on the path, but the working directory is not.
            import_module("agri_mm.registry")
            import_module(module)
        return args.run_command(args) or 0
    except KeyboardInterrupt:
        advice = " Add --resume to the same command to continue." if "resume" in args else ""
        print(f"Stopped.{advice}", file=sys.stderr)
        return 130
    except Exception as error:
        if args.traceback or os.environ.get("AGRI_MM_TRACEBACK"):
            raise
        print(f"error: {_format_error(error)}", file=sys.stderr)
        return 1


def run_and_exit(argv: Sequence[str] | None = None) -> NoReturn:
    """Run a command as the whole process: the entry point of `agri-mm` and of `tools/*.py`.

    The process ends after the exit handlers, without the interpreter's teardown of torch and the MM stack, which takes
    over a second. `gc.freeze` saves the same time, but makes Triton's bindings report leaks.
    """
    exit_status = None
    if isinstance(sys.stdout, io.TextIOWrapper):  # Printing an undecodable file name must not end the command.
        sys.stdout.reconfigure(errors="backslashreplace")

    def exit_without_teardown() -> None:
        if exit_status is not None:
            if logging := sys.modules.get("logging"):  # Importing it would slow down --help.
                logging.shutdown()
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(exit_status)

    atexit.register(exit_without_teardown)  # Registered first, so it runs after the libraries' handlers.
    try:
        exit_status = main(argv)
    except SystemExit as error:  # From argparse, after --help or a usage error.
        if not isinstance(error.code, int):
            raise
        exit_status = error.code
    sys.exit(exit_status)


def _format_error(error: BaseException) -> str:
    """Return the message of the outermost `UserError` in the chain, since MMEngine may wrap it in another error."""
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, UserError):
            return str(cause).strip()
        cause = cause.__cause__ or cause.__context__
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return f"{type(error).__name__}: {error}\nAdd --traceback to see where this arose."
