"""Put the whole site together in memory.

Every address but the page's is relative and carries a hash of its content, so the site works
under any path and a cache can never mix two releases.
"""

from pathlib import Path, PurePosixPath

from . import content
from .bytecode import make_archives
from .config import SiteConfig, Sources
from .files import Files, digest
from .runtime import Runtime

NOTICES = Path(__file__).with_name("notices.txt")


def assemble(config: SiteConfig, sources: Sources) -> Files:
    runtime = Runtime.install()
    archives = make_archives(runtime, sources)
    site = {".nojekyll": b""}

    def add(name: str, file: bytes) -> str:
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}.{digest({name: file})}"))
        site[url] = file
        return url

    # Pyodide looks for its files by name, so the hash goes on their folder.
    binaries = runtime.binaries()
    folder = f"pyodide.{digest(binaries)}"
    site.update({f"{folder}/{name}": file for name, file in binaries.items()})

    downloads = {
        "api": f"{folder}/pyodide.mjs",
        "glue": f"{folder}/pyodide.asm.mjs",
        "wasm": f"{folder}/pyodide.asm.wasm",
        "library": add("library.zip", archives.library),
        "code": add("code.zip", archives.code),
    }
    linked = {**_assets(sources.page, runtime), **content.assets(config, sources.page)}
    assets = {name: add(name, file) for name, file in linked.items()}
    sounds = content.sounds(config, sources.page)
    data = {
        "downloads": {
            role: {"url": url, "size": len(site[url])} for role, url in downloads.items()
        },
        "lock": {"info": runtime.platform, "packages": {}},
        "sounds": {PurePosixPath(name).stem: add(name, sound) for name, sound in sounds.items()},
    }
    return {**site, **content.pages(config, sources.page, assets, data)}


def _assets(page: Path, runtime: Runtime) -> Files:
    notices = NOTICES.read_text(encoding="utf-8")
    return {
        "check.js": b"",
        "manifest.webmanifest": b"{}",
        "apple-touch-icon.png": b"",
        "loader.js": (page / "loader.js").read_bytes(),
        "icon.svg": (page / "icon.svg").read_bytes(),
        "notices.txt": notices.format(
            pyodide=runtime.version, python=runtime.platform["python"]
        ).encode(),
    }
