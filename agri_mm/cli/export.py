"""Write a model as an ONNX or OpenVINO file, and check it against PyTorch."""

import argparse

from agri_mm.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", help="a model.pth or a cross-validation directory")
    parser.add_argument("--out", required=True, metavar="FILE", help="m.onnx, or m.xml (with m.bin) for OpenVINO")
    parser.add_argument("--format", choices=["onnx", "openvino"], help="default: as the file's name says")
    parser.add_argument("--int8", action="store_true", help="quantise, calibrating on --data or the training data")
    parser.add_argument("--size", type=int, nargs=2, metavar=("W", "H"), help="a detector's input; default: as trained")
    parser.add_argument(
        "--max-loss", type=float, metavar="X", help="of score on --data (default: 0.002, or 0.01 with --int8)"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace files that are not an earlier export")
    options.add_data_options(parser)


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.export import export

    messages = export(
        args.model,
        args.out,
        args.format,
        int8=args.int8,
        data=options.build_data_source(args),
        size=args.size,
        max_loss=args.max_loss,
        overwrite=args.overwrite,
    )
    print(*messages, f"Wrote {args.out}", sep="\n")
