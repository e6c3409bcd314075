"""Browsers differ in what they wait for before they run a page's scripts."""

from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser.pages_server import named, serve_like_pages

ADD_FRAME = "document.body.appendChild(document.createElement('iframe')).src = './?autoload=1'"


def test_a_style_sheet_that_comes_after_the_scripts_is_waited_for(driver, player, site):
    # A frame, because the driver does nothing in a page until that has loaded.
    with serve_like_pages({**site, "blank.html": b"<p>"}) as server:
        server.stalled.add(named(site, "style."))
        driver.get(f"{server.url}blank.html")
        driver.execute_script(ADD_FRAME)
        ran = "return !!frames[0].fourfold"
        if driver.name != "firefox":  # which may hold the rest of the page back itself
            ran += " && frames[0].document.readyState === 'interactive'"
        WebDriverWait(driver, 30, 0.05).until(lambda _: driver.execute_script(ran))
        server.resume.set()
        driver.switch_to.frame(0)
        player.until_screen("ready")
