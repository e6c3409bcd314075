"""The result card is steady under a thumb while the history answers."""

from playwright.sync_api import expect

from tests.support.browser.player import PLAIN_PHONE
from tests.support.staging import played, record, saved

# Notes the card after each drawing. Offsets leave out the slide with which the card comes up.
WATCH_CARD = """() => {
  const over = document.getElementById("over"), card = over.querySelector(".card");
  window.stages = [];
  new MutationObserver(() => stages.push({
    words: over.querySelector(".verdict").innerText,
    buttons: [...over.querySelectorAll(".choices button")].filter((each) => each.offsetWidth)
      .map((each) => [each.id, each.offsetLeft, card.offsetTop + each.offsetTop, each.offsetWidth]),
  })).observe(over, { childList: true, subtree: true });
}"""


def test_a_medal_arrives_and_the_few_buttons_stay_where_they_are(visit):
    game = played("ultra", 119, piece_ms=1000)
    game.advance(999)  # of the second that is left
    player = visit("?mode=ultra", saved("ultra", game) | record("ultra", 3000), **PLAIN_PHONE)
    player.until_screen("paused")
    player.page.evaluate(WATCH_CARD)
    player.press("#resume")
    card = player.result()
    expect(card.locator("#result-medal")).to_have_text("Silver medal!")
    expect(card.locator("#result-goal")).to_contain_text("more for gold")
    expect(card.locator(".primary:visible")).to_have_text(["Play again"])
    others = card.locator(".choices button:not(.primary):visible")
    expect(others).to_have_text(["Review", "Share", "Figures"])

    first, *later = player.page.evaluate("stages")
    assert "A new best!" in later[-1]["words"] and "A new best!" not in first["words"]
    assert [stage["buttons"] for stage in later] == [first["buttons"]] * len(later)
