"""The catalogue is walked on these devices."""

from typing import NamedTuple

UPRIGHT, SIDEWAYS = (320, 568), (568, 320)


class Device(NamedTuple):
    """An entry is reached at the first of the `sizes`, and then looked at in each."""

    name: str
    sizes: tuple[tuple[int, int], ...]
    touch: bool = False
    framed: bool = False
    language: str = "en"
    scheme: str = "dark"
    button_size: str = "medium"

    @property
    def context_options(self):
        return {
            "viewport": dict(zip(("width", "height"), self.sizes[0], strict=True)),
            "has_touch": self.touch,
            "is_mobile": self.touch,
            "locale": self.language,
            "color_scheme": self.scheme,
            "service_workers": "block",
        }


DESKTOP = Device("desktop", ((1280, 720),), scheme="light")
PHONE = Device("phone", (UPRIGHT, SIDEWAYS), touch=True)
SPANISH = Device("spanish", (SIDEWAYS, UPRIGHT), touch=True, language="es", button_size="large")
FRAME = Device("frame", ((480, 560),), framed=True)
DEVICES = (DESKTOP, PHONE, SPANISH, FRAME)
