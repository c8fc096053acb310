"""Print a trained model's parameters, FLOPs and latency, each with its convention."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", help="a model.pth, or the directory of train, cross-validate or calibrate")
    parser.add_argument("--size", type=int, nargs=2, metavar=("W", "H"), help="a detector's input size")
    parser.add_argument("--repeats", type=int, default=10, metavar="N", help="timed passes (default: 10)")


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.profile import profile

    result = profile(args.model, size=args.size, repeats=args.repeats)
    width, height = result.input_size
    print(
        f"One image of {width} x {height}, with all folds and test-time flips, without decoding or tiling:",
        f"  Parameters  {result.parameter_count:,}, with shared weights counted once",
        f"  GFLOPs      {result.flops / 1e9:.4g}: 2 x multiply-adds of all convolutions and matrix products",
        f"  GFLOPs      {result.layer_flops / 1e9:.4g}: 2 x multiply-adds of Conv2d and Linear modules only",
        f"  Latency     {result.latency_seconds * 1000:.4g} ms: median of {args.repeats}, eager PyTorch in float32 on "
        f"the CPU, threads: {result.thread_count}",
        "Papers that count a multiply-add as one operation (MACs) report half of these GFLOPs.",
        sep="\n",
    )
