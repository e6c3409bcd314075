"""Render every sound and write it as an MP3 among the page's static files."""

import shutil
import subprocess
import sys
import wave
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

from . import effects, music
from .synth import RATE, Samples

FOLDER = Path(__file__).parents[1] / "tetris_web" / "static" / "sounds"
# A variable rate always has the header that tells a browser to skip the encoder's leading silence.
ENCODING = ["-V", "4", "-q", "0", "--resample", str(RATE / 1000), "--lowpass", "11"]


def encode(sound: Samples, path: Path) -> None:
    with TemporaryDirectory() as folder:
        source = f"{folder}/sound.wav"
        with wave.open(source, "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(array("h", (round(x * 32_767) for x in sound)))
        subprocess.run(["lame", "--quiet", *ENCODING, source, path], check=True)


def main() -> None:
    if shutil.which("lame") is None:
        sys.exit("Install the MP3 encoder `lame` to make the sounds.")
    for name, sound in {"music": music.render(), **effects.render()}.items():
        path = FOLDER / f"{name}.mp3"
        encode(sound, path)
        print(f"{path.name:12} {len(sound) / RATE:6.2f} s {path.stat().st_size:8,} bytes")


if __name__ == "__main__":
    main()
