"""Gathers samples, and prints their medians and ratios."""

from statistics import median

from games import HD, OURS, STOCK


class Table:
    def __init__(self) -> None:
        self.samples: dict[str, dict[str, list[float]]] = {}

    def add(self, measure: str, game: str, value: float) -> None:
        self.samples.setdefault(measure, {}).setdefault(game, []).append(value)

    def print(self) -> None:
        print(f"| Measure | {OURS} | {STOCK} | Ratio | {HD} | Ratio |")
        print("| --- " * 6 + "|")
        for measure, samples in self.samples.items():
            medians = {game: median(values) for game, values in samples.items()}
            cells = [measure, figure(medians[OURS])]
            for value in map(medians.get, (STOCK, HD)):
                cells.append("" if value is None else figure(value))
                cells.append(f"{medians[OURS] / value:.2f}" if value else "")
            print(f"| {' | '.join(cells)} |", flush=True)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
