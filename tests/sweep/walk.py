"""Take a visitor along a trip of the catalogue, and stop at each entry in each size."""

from playwright.sync_api import expect

from tests.sweep.checks import settle


def walk(visitor, trip):
    """Yield each entry and size. The page's time stands still until the next is asked for."""
    first, *others = visitor.device.sizes
    resize(visitor, first)
    visitor.page.unroute_all()
    for entry in trip(visitor):
        expect(visitor.find(entry.main), f"{entry.name} is not reached").to_be_visible()
        settle(visitor)
        visitor.hold_time()
        yield entry, first
        for size in others:
            resize(visitor, size)
            settle(visitor)
            yield entry, size
        resize(visitor, first)
        visitor.hold_time(False)


def resize(visitor, size):
    page, (width, height) = visitor.page, size
    if page.viewport_size != {"width": width, "height": height}:
        page.set_viewport_size({"width": width, "height": height})
        visitor.view.wait_for_function(f"() => innerWidth === {width} && innerHeight === {height}")
