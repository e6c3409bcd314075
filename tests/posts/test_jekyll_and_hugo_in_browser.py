"""The post in each of docs/examples/jekyll and docs/examples/hugo plays, under a sub-path."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from tests.posts.blogs import Blog
from tests.support.browser.pages_server import SUB_PATH, serve_like_pages
from tests.support.browser.player import Player
from tetris_web.builder.files import Files


def test_the_post_shows_its_pictures_and_its_puzzle_is_solved(
    blog_kind: type[Blog], site: Files, new_page: Callable[..., Page], tmp_path: Path
) -> None:
    blog = blog_kind(tmp_path / "blog", site)
    files = blog.build(SUB_PATH.rstrip("/"))
    changed = [name for name in site if name[0] != "." and files.get(f"game/{name}") != site[name]]
    assert changed == []

    with serve_like_pages(files) as server:
        page = new_page(also_from=server.url)
        page.goto(server.url)
        page.get_by_role("link", name="The T-spin double").click()
        page.wait_for_url(server.url + blog.example_post)
        drawn = page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)")
        assert drawn == [True, True]

        frame = page.get_by_title("Spin the T")
        frame.scroll_into_view_if_needed()
        player = Player(page, frame.element_handle().content_frame())
        player.until_screen("poster")
        player.view.click("#wake")
        player.until_screen("playing")
        player.keys("ArrowUp", "ArrowLeft", "ArrowLeft")
        page.keyboard.down("ArrowDown")
        player.until("s.piece.cells.some(([x, y]) => y === 0)")
        page.keyboard.up("ArrowDown")
        player.keys("ArrowUp", "Space")
        assert player.until_screen("over")["lines"] == 2
