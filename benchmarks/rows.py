"""Print a row of results: a figure, its baseline from the same run, and their ratio's target."""

HEADING = f"{'':<34}{'Fourfold':>12}{'Baseline':>12}{'Ratio':>8}{'Target':>9}"


def report(what: str, ours: float, baseline: float, *, most: float = 0, least: float = 0) -> bool:
    """Print the row, and say whether the ratio is at `most` or at `least` what it should be."""
    ratio = ours / baseline
    met = ratio <= most if most else ratio >= least
    target = f"<= {most:g}" if most else f">= {least:g}"
    places = 0 if min(ours, baseline) >= 100 else 1
    numbers = f"{ours:>12,.{places}f}{baseline:>12,.{places}f}{ratio:>8.2f}"
    print(f"{what:<34}{numbers}{target:>9}  {'met' if met else 'MISSED'}", flush=True)
    return met
