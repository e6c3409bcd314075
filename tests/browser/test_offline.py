"""The service worker lets the game play with no server, and moves it to the next release."""

import json
import re
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser.offline import cut_off, open_kept
from tests.support.browser.pages_server import named, serve_like_pages
from tests.support.browser.player import Player
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources
from tetris_web.builder.offline import service_worker

CACHE = "fourfold:/fourfold/"
CACHED = f"""caches.open("{CACHE}").then((cache) => cache.keys())
  .then((keys) => keys.map((key) => key.url.split("/fourfold/")[1]))"""
# Settles on "activated", or on "redundant" if the release could not be fetched.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const worker = (await registration.update()).installing;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""
# The page's own listener comes first, so it has had the answer too.
ASK_TO_KEEP = """(page) => new Promise((resolve) => {
  navigator.serviceWorker.addEventListener("message", ({ data }) => resolve(data.kept));
  const { release } = JSON.parse(document.getElementById("site-data").textContent);
  navigator.serviceWorker.controller.postMessage({ page: page ?? location.href, release });
})"""


@pytest.fixture(scope="module")
def next_site():
    return assemble(SiteConfig(title="Next", colours={"accent": "#ff8800"}), Sources())


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture
def player(context, server):
    """Give a player whose first visit is complete."""
    return open_kept(context.new_page(), server.url)


def until_release(player, title):
    expect(player.page).to_have_title(title, timeout=30_000)
    player.until_screen("ready")


def can_fetch(page, names):
    script = (
        "(names) => Promise.all(names.map((name) => fetch(name).then((r) => r.ok, () => false)))"
    )
    return all(page.evaluate(script, list(names)))


def hashed(site):
    """Return the game's own files. The lab's are kept only after a visit to it."""
    return {name for name in site if re.search(r"^(?!.*lab-).*\.[0-9a-f]{12}[./]", name)}


def until_cache_holds_only(player, site):
    deadline = time.monotonic() + 30
    while (kept := hashed(player.page.evaluate(CACHED))) != hashed(site):
        assert time.monotonic() < deadline, kept ^ hashed(site)


def test_one_visit_is_enough_for_any_address_mode_and_sound(player, server, site):
    cut_off(player.page, server)
    for address, mode in [("index.html#a", "marathon"), ("?mode=versus&utm_source=x", "versus")]:
        open_kept(player.page, server.url + address)
        assert player.start()["mode"] == mode
    player.until("s.rival.pieces > 0")
    assert can_fetch(player.page, hashed(site))


def test_the_runtime_is_downloaded_once(player, server, site):
    counts = Counter(name for name, _ in server.sent)
    runtime = [name for name in site if name.startswith(("pyodide.", "library.", "code."))]
    assert [counts[name] for name in runtime] == [1] * 5


def test_a_reload_gets_the_new_release_and_fetches_only_what_changed(
    player, server, site, next_site
):
    server.files, server.sent = dict(next_site), []
    player.page.reload()
    until_release(player, "Next")
    assert {name for name, _ in server.sent} == hashed(next_site) - site.keys() | {
        "index.html",
        "sw.js",
    }
    until_cache_holds_only(player, next_site)


def test_a_deploy_waits_for_the_game_and_leaves_its_files(player, context, server, site, next_site):
    player.start()
    player.keys("Space")
    before = player.pause()
    server.files = dict(next_site)
    assert player.page.evaluate(UPDATE) == "activated"
    other_tab = open_kept(context.new_page(), server.url)
    assert other_tab.page.title() == "Next"
    assert other_tab.page.evaluate(ASK_TO_KEEP)

    cut_off(player.page, server)
    assert (player.page.title(), player.state()["screen"]) == ("Fourfold", "paused")
    assert can_fetch(player.page, hashed(site))
    player.page.click("#quit")
    expect(player.page).to_have_title("Next")
    player.until_screen("ready")  # where the player had gone
    later = open_kept(context.new_page(), f"{server.url}?mode=marathon")
    assert later.until_screen("paused") == before


def test_a_deploy_waits_for_an_open_dialog(player, server, next_site):
    player.page.evaluate("document.body.appendChild(document.createElement('dialog')).showModal()")
    server.files = dict(next_site)
    assert player.page.evaluate(UPDATE) == "activated"
    assert player.page.evaluate(ASK_TO_KEEP)
    player.next_frame()
    assert player.page.title() == "Fourfold"
    player.page.evaluate("document.querySelector('dialog[open]').close()")
    until_release(player, "Next")


def test_a_release_arrives_whole_or_not_at_all(player, server, site, next_site):
    style = named(next_site, "style.")
    for spoilt in [{style: next_site[style][:-1]}, {"index.html": site["index.html"]}]:
        server.files = {**next_site, **spoilt}
        assert player.page.evaluate(UPDATE) == "redundant"
    server.files, server.dropped = dict(next_site), {"index.html"}
    assert player.page.evaluate(UPDATE) == "redundant"

    cut_off(player.page, server)
    assert open_kept(player.page, server.url).page.title() == "Fourfold"

    server.down, server.dropped = False, set()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    until_release(player, "Next")


def test_an_emptied_cache_fills_again(player, server, site):
    player.page.evaluate(f"caches.delete('{CACHE}')")
    open_kept(player.page, server.url)
    assert hashed(player.page.evaluate(CACHED)) == hashed(site)
    cut_off(player.page, server)
    open_kept(player.page, server.url)


def test_retry_gets_past_a_bad_copy_in_the_offline_cache(player, server, site):
    spoil = f"(name) => caches.open('{CACHE}').then((cache) => cache.put(name, new Response('x')))"
    player.page.evaluate(spoil, named(site, "code."))
    player.page.goto(server.url)
    player.page.click("#retry")
    player.until_screen("ready")


def test_a_sibling_projects_caches_survive(player, server, next_site):
    siblings = ["blog-v1", "fourfold:/", "fourfold:/fourfold/beta/"]
    fill = "(name) => caches.open(name).then((cache) => cache.put('/a', new Response('theirs')))"
    for name in siblings:
        player.page.evaluate(fill, name)
    server.files = dict(next_site)
    player.page.reload()
    until_release(player, "Next")
    until_cache_holds_only(player, next_site)
    read = "(cacheName) => caches.match('/a', { cacheName }).then((response) => response.text())"
    assert [player.page.evaluate(read, name) for name in siblings] == ["theirs"] * 3


def test_other_pages_are_themselves_and_are_kept_only_once_visited(context, server, site):
    release = re.search(rb'"release":"(\w+)"', site["index.html"])[1].decode()
    lab_files = {"editor.0123456789ab.js": b"big"}
    pages = {"index.html": {name: site[name] for name in hashed(site)}, "lab.html": lab_files}
    server.files |= lab_files | {
        "sw.js": service_worker(site["sw.js"].partition(b"\n")[2], release, pages),
        "lab.html": f"<title>Lab</title>{release}</html>".encode(),
        "post.html": b"<title>Post</title>",
    }
    page = open_kept(context.new_page(), server.url).page
    assert not {"lab.html", *lab_files} & {name for name, _ in server.sent}
    other_tab = context.new_page()
    other_tab.goto(server.url + "post.html")
    assert other_tab.title() == "Post"

    assert page.evaluate(ASK_TO_KEEP, server.url + "lab.html")
    cut_off(page, server)
    page.goto(server.url + "lab.html")
    assert page.title() == "Lab"
    assert can_fetch(page, lab_files)


def test_a_host_that_drops_html_from_addresses_keeps_the_game_and_the_lab(context, server):
    server.pretty_urls = True
    page = open_kept(context.new_page(), server.url + "index.html").page
    page.click("#lab-link")
    expect(page.locator("#offline-status")).to_have_text("Ready to play offline")
    assert page.url == server.url + "lab"
    cut_off(page, server)
    for address in ("lab", "lab.html?example=simple.py"):
        page.goto(server.url + address)
        expect(page.locator("#run")).to_be_visible()
    page.click("#lab-home")
    Player(page).until_screen("ready")


@pytest.mark.parametrize(
    ("locale", "reason", "back"),
    [
        ("en", "The lab needs a connection once", "Back to the game"),
        ("es", "El laboratorio necesita conexión una vez", "Volver al juego"),
    ],
)
def test_offline_a_lab_that_is_not_kept_says_so_and_leads_back(
    new_page, server, locale, reason, back
):
    page = new_page(also_from=server.url, locale=locale)
    page.goto(server.url)
    expect(page.locator("#offline-status")).not_to_be_empty()
    cut_off(page, server)
    page.click("#lab-link")
    expect(page.get_by_text(reason)).to_be_visible()
    page.get_by_role("button", name=back).click()
    Player(page).until_screen("ready")
    page.click("#lab-link")
    expect(page.get_by_text(reason)).to_be_visible()
    server.down = False
    page.click("#retry")
    expect(page.locator("#run")).to_be_visible()


def test_offline_the_licences_open_and_the_example_post_says_why_it_cannot(player, server):
    page = player.page
    cut_off(page, server)
    with page.context.expect_page() as licences:
        page.get_by_role("link", name="Licences").click()
    expect(licences.value.locator("body")).to_contain_text("Mozilla Public")
    page.click("#embed")
    with page.context.expect_page() as post:
        page.click("a[href='example.html']")
    expect(post.value.get_by_text("That page needs a connection.")).to_be_visible()


def test_offline_a_link_out_of_another_sites_frame_says_why_it_cannot_open(context, server):
    html = f'<iframe src="{server.url}?autoload=on" width="600" height="700"></iframe>'
    with serve_like_pages({"index.html": html.encode()}) as blog:
        (page := context.new_page()).goto(blog.url)
    [frame] = page.main_frame.child_frames
    expect(frame.locator("#offline-status")).not_to_be_empty()
    context.set_offline(True)
    frame.click("#lab-link")
    expect(frame.get_by_text("That page needs a connection.")).to_be_visible()
    assert context.pages == [page]


@pytest.mark.parametrize("status", [404, 410])
def test_a_site_that_is_replaced_gives_way_and_deletes_only_its_cache(player, server, status):
    page = player.page
    player.start()
    player.keys("Space")
    before = player.pause()
    page.evaluate("caches.open('blog-v1').then(() => caches.open('fourfold:/fourfold/beta/'))")
    game, server.files = server.files, {"index.html": b"<title>My blog</title>"}
    server.errors = {"sw.js": status}
    page.reload(wait_until="commit")
    expect(page).to_have_title("My blog")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.keys()") == ["blog-v1", "fourfold:/fourfold/beta/"]

    server.files, server.errors = game, {}
    page.reload()
    assert player.until_screen("paused") == before


def test_a_game_under_way_outlasts_its_site(player, server):
    player.start()
    player.pause()
    server.files = {"index.html": b"<title>My blog</title>"}
    with player.page.expect_console_message(lambda message: message.text == "told"):
        player.page.evaluate("""() => {
          navigator.serviceWorker.onmessage = ({ data }) => data.withdrawn && console.log("told");
          dispatchEvent(new Event("online"));
        }""")
    assert player.start()["screen"] == "playing"
    player.pause()
    player.page.click("#quit")
    expect(player.page).to_have_title("My blog")


@pytest.mark.parametrize("status", [403, 500, 503])
def test_a_host_in_trouble_takes_nothing_away(player, server, site, status):
    server.errors = dict.fromkeys(site, status)
    open_kept(player.page, server.url)
    cut_off(player.page, server)
    open_kept(player.page, server.url)
    assert hashed(player.page.evaluate(CACHED)) == hashed(site)


def test_a_server_that_says_no_store_is_never_shown_stale(context, server, site, next_site):
    server.cache_control = "no-store"
    page = open_kept(context.new_page(), server.url).page
    assert Counter(name for name, _ in server.sent)[named(site, "pyodide.asm.wasm")] == 1
    server.files = dict(next_site)
    assert "<title>Next</title>" in page.reload().text()


def test_it_can_be_installed_as_an_app(player, server, site):
    devtools = player.page.context.new_cdp_session(player.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["id"] == server.url
    for icon in json.loads(manifest["data"])["icons"]:
        png = site[icon["src"]]
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


COUNT_COMPILES = """{
  const { compileStreaming } = WebAssembly;
  window.compiles = [];
  WebAssembly.compileStreaming = (source) => {
    compiles.push(compileStreaming(source));
    return compiles.at(-1);
  };
}"""
COMPILED = "async () => (await Promise.all(compiles)).length"


def test_only_a_first_visit_also_compiles_the_kept_copy_of_the_wasm(context, server, site):
    context.add_init_script(COUNT_COMPILES)
    first = open_kept(context.new_page(), server.url).page
    first.wait_for_function("() => compiles.length > 1")
    assert first.evaluate(COMPILED) == 2
    assert [name for name, _ in server.sent].count(named(site, "pyodide.asm.wasm")) == 1
    assert open_kept(context.new_page(), server.url).page.evaluate(COMPILED) == 1


def test_a_game_under_way_is_not_held_up_by_that(context, server, site):
    context.add_init_script(COUNT_COMPILES)
    server.stalled = {named(site, "worker.")}
    (page := context.new_page()).goto(server.url + "?mode=zen")
    (player := Player(page)).until_screen("ready")
    player.keys("Enter")
    player.until_screen("playing")
    server.resume.set()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.evaluate(COMPILED) == 1
