"""Learning curves."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from agri_mm.visualization.page import EmbeddedImage, create_figure, escape_plot_text

type History = Sequence[dict[str, Any]]


def plot_learning_curves(histories: Mapping[str, History], metric: str) -> list[EmbeddedImage]:
    """Plot the training loss and a validation metric by epoch.

    Args:
        histories: The training history by run name. Each run is one line.
        metric: The name of the validation metric.

    Returns:
        One plot for each of the two quantities that has values.
    """
    plots = [
        _plot_quantity(histories, "training loss", lambda entry: entry["loss"]),
        _plot_quantity(histories, f"validation {metric}", lambda entry: entry.get("metrics", {}).get(metric)),
    ]
    return [plot for plot in plots if plot is not None]


def _plot_quantity(
    histories: Mapping[str, History], label: str, get_value: Callable[[dict[str, Any]], float | None]
) -> EmbeddedImage | None:
    points_by_run = {}
    for run_name, history in histories.items():
        if points := [(entry["epoch"], value) for entry in history if (value := get_value(entry)) is not None]:
            points_by_run[run_name] = points
    if not points_by_run:
        return None
    figure = create_figure(fixed_margins=True)
    axes = figure.subplots()
    for run_name, points in points_by_run.items():
        epochs, values = zip(*points, strict=True)
        axes.plot(epochs, values, marker=".", markersize=3, linewidth=1, label=run_name)
    axes.set(xlabel="epoch", ylabel=escape_plot_text(label))
    # Very small or large values get a common exponent, so that the tick labels fit the margin.
    axes.ticklabel_format(axis="y", scilimits=(-2, 5))
    if len(histories) > 1:
        axes.legend(fontsize="small", ncols=2, frameon=False)
    return EmbeddedImage.from_figure(figure, label.capitalize())
