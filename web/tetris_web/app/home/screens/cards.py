"""Draws on each mode's card what the player has done there. The builder made the cards."""

from __future__ import annotations

from collections.abc import Mapping

from ....binding.dom import Element, by_id, make
from ...shell.texts import Texts
from ...ui.screens.elements import medal_mark
from ..bests import Best
from ..week import Week


def draw_cards(
    bests: Mapping[str, Best], weeks: Mapping[str, Week], trained: str, texts: Texts
) -> None:
    for drawn in by_id("hall").querySelectorAll(".tile :is(small, .week)"):
        drawn.remove()
    for card in by_id("hall").querySelectorAll(".tile"):
        mode = card.value
        if mode in weeks:
            _draw_week(card, weeks[mode], texts)
        elif mode in bests:
            card.append(make("small", *with_medal(bests[mode], texts)))
        elif not mode:
            card.append(make("small", trained))


def with_medal(best: Best, texts: Texts) -> list[Element | str]:
    return [medal_mark(best.medal, texts), best.result] if best.medal else [best.result]


def _draw_week(card: Element, week: Week, texts: Texts) -> None:
    days, played = make("span", class_="week", role="img"), []
    names = texts("daily.weekdays").split()
    for place, (name, medal) in enumerate(zip(names, week.medals, strict=True)):
        mark = medal_mark(medal, texts) if medal else name[0].upper() if medal is None else "✓"
        days.append(make("i", mark, class_="today" * (place == week.today)))
        if medal is not None:
            played.append(f"{name}: {texts(f'medal.{medal}' if medal else 'daily.played')}")
    days.setAttribute("aria-label", texts("daily.week", days=", ".join(played) or "–"))
    card.append(days, make("small", " · ".join(filter(None, (week.streak, week.wait)))))
