"""Tally two bots' matches, and say how far the result can be trusted."""

from math import sqrt

from tetris.bots.playing import MatchResult

Z = 1.96  # for 95%
SITE = "http://127.0.0.1:8000/"  # where `fourfold serve` is


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """Return the 95% interval of the share of wins. It holds for few matches, and for a sweep."""
    centre = (wins + Z * Z / 2) / (matches + Z * Z)
    reach = Z * sqrt(wins * (matches - wins) / matches + Z * Z / 4) / (matches + Z * Z)
    return max(0, centre - reach), min(1, centre + reach)


class Comparison:
    def __init__(self, *names: str) -> None:
        self._names, self._wins, self.matches = names, [0, 0], 0
        self._shortest: MatchResult | None = None

    def add(self, result: MatchResult) -> None:
        self.matches += 1
        if result.winner is not None:
            self._wins[result.winner] += 1
        both = filter(None, (self._shortest, result))
        self._shortest = min(both, key=lambda each: (each.winner is None, each.games[0].pieces))

    def report(self) -> str:
        names, wins = self._names, self._wins
        rows = [*zip(names, wins, strict=True), ("Draws", self.matches - sum(wins))]
        width = max(len(name) for name, _ in rows)
        tally = [f"{name:<{width}}  {count:>{len(str(self.matches))}}" for name, count in rows]
        return "\n".join([*tally, "", *self._verdict(), "", *self._replay()])

    def _verdict(self) -> list[str]:
        (name, other), won, decided = self._names, self._wins[0], sum(self._wins)
        if not decided:
            return ["No match was decided. Try more --pieces."]
        low, high = wilson_interval(won, decided)
        better = name if low > 0.5 else other if high < 0.5 else ""
        return [
            f"{name} won {won / decided:.0%} of those decided; "
            f"the 95% confidence interval is {low:.0%} to {high:.0%}.",
            f"{better} is stronger." if better else "That is too close to call. Try more --games.",
        ]

    def _replay(self) -> list[str]:
        assert self._shortest
        own, rival = self._shortest.games
        return [
            f"To watch seed {own.seed}, with {self._names[0]} on the left, run `fourfold serve` "
            "or put any Fourfold site's address before the #:",
            f"{SITE}#replay={own.replay().encode()}&rival={rival.replay().encode()}",
        ]
