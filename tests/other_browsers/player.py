"""The player of the Chromium tests, at a keyboard that Selenium drives."""

from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import Player

KEYS = {
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "ArrowUp": Keys.UP,
    "Enter": Keys.RETURN,  # Selenium's ENTER is the keypad's
    "Space": Keys.SPACE,
}


class SeleniumPlayer(Player):
    def __init__(self, driver):
        self.driver = driver

    def state(self):
        return self.driver.execute_script("return window.fourfold?.state()")

    def faults(self):
        return self.driver.execute_script("return window.faults")

    def until(self, condition, timeout=60_000):
        script = f"const s = window.fourfold?.state(); return s && ({condition}) && s"

        def reached(driver):
            assert not (faults := self.faults()), faults
            return driver.execute_script(script)

        wait = WebDriverWait(self.driver, timeout / 1000, poll_frequency=0.02)
        try:
            return wait.until(reached)
        except TimeoutException:
            raise AssertionError(f"never {condition}: {self.state()}") from None

    def find(self, selector, text=""):
        """Wait for an element that can be seen and has this in its text."""

        def found(driver):
            assert not (faults := self.faults()), faults
            elements = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((it for it in elements if it.is_displayed() and text in it.text), None)

        wait = WebDriverWait(self.driver, 60, 0.05, [StaleElementReferenceException])
        try:
            return wait.until(found)
        except TimeoutException:
            raise AssertionError(f"no {selector} with {text!r}: {self.state()}") from None

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*(KEYS.get(key, key) for key in keys)).perform()
