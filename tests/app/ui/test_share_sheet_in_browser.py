"""The share sheet is offered only where it works. Elsewhere the main button is Copy."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import Player, click
from tests.support.staging import played

# Chromium on Linux has no share sheet. This one heeds the post as the standard says, through a
# permission that has the same default.
SHEET = """
  const allowed = () => document.featurePolicy.allowsFeature("fullscreen");
  navigator.canShare = allowed;
  navigator.share = async () => { throw new DOMException("", "NotAllowedError") };
"""


@pytest.mark.parametrize(("allow", "main"), [("fullscreen", "Send…"), ("", "Copy")])
def test_a_frame_on_another_origin_sends_only_if_the_post_allows(new_page, site_url, allow, main):
    link = f"{site_url}?autoload=1#replay={played('marathon', 3).replay().encode()}"
    post = f'<link rel="icon" href="data:,"><iframe allow="{allow}" src="{link}" height=560>'
    with serve_like_pages({"index.html": post.encode()}) as blog:
        (page := new_page(also_from=blog.url)).add_init_script(SHEET)
        page.goto(blog.url)
        player = Player(page, page.frames[1])
        click(player, "Share")
        button = player.view.locator("dialog .primary:visible")
        expect(button).to_have_text(main)
        button.click()  # a sheet that refuses after all gives way
        expect(button).to_have_text("Copy")
