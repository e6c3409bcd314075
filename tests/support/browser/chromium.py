"""Find the Chromium that the tests and benchmarks drive, and give the flags that start it."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# A second such flag replaces Playwright's own, so its features are repeated here.
FEATURES_OFF = (
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"),
    *("HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding"),
    *("SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning", "AimEnabled"),
    *("AvoidCorsURLLoaderRestartOnRedirect", "OptimizationHints", "PreconnectToSearch"),
    "NetworkTimeServiceQuerying",
    # Each new window would load its address bar's two hidden pages, which is slow.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
)
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# A test's page is gone before optimised wasm repays its making, which is a third of the page's
# processor time. Nor does it need an emulated graphics card. Benchmarks use neither flag.
THRIFT = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering", "--disable-gpu"]


def installed_chromium() -> str | None:
    """Return the Chromium in FOURFOLD_CHROMIUM or on PATH. Given None, Playwright uses its own."""
    return os.environ.get("FOURFOLD_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
