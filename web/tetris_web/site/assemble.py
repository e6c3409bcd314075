"""Put the whole site together in memory.

Every address but the page's is relative and carries a hash of its content, so the site works
under any path and a cache can never mix two releases.
"""

from pathlib import Path, PurePosixPath

from . import markup
from .bytecode import make_archives
from .config import SiteConfig, Sources
from .files import Files, digest, read_files
from .runtime import Runtime

NOTICES = Path(__file__).with_name("notices.txt")


def assemble(config: SiteConfig, sources: Sources) -> Files:
    runtime = Runtime.install()
    archives = make_archives(runtime, sources)
    site = {".nojekyll": b""}

    def add(name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}.{digest({name: content})}"))
        site[url] = content
        return url

    # Pyodide looks for its files by name, so the hash goes on their folder.
    binaries = runtime.binaries()
    folder = f"pyodide.{digest(binaries)}"
    site.update({f"{folder}/{name}": content for name, content in binaries.items()})

    downloads = {
        "api": f"{folder}/pyodide.mjs",
        "glue": f"{folder}/pyodide.asm.mjs",
        "wasm": f"{folder}/pyodide.asm.wasm",
        "library": add("library.zip", archives.library),
        "code": add("code.zip", archives.code),
    }
    assets = {name: add(name, content) for name, content in _assets(sources.page, runtime).items()}
    sounds = read_files(sources.page, ["sounds/*.mp3"])
    texts = markup.read_texts(sources.page / "locales" / "en.toml")
    data = {
        "downloads": {
            role: {"url": url, "size": len(site[url])} for role, url in downloads.items()
        },
        "lock": {"info": runtime.platform, "packages": {}},
        "title": config.title,
        "default_mode": config.default_mode,
        "modes": [{"id": mode} for mode in config.modes],
        "sounds": {PurePosixPath(name).stem: add(name, sound) for name, sound in sounds.items()},
        "texts": texts,
    }
    template = (sources.page / "index.html").read_text(encoding="utf-8")
    page = markup.render(template, config=config, assets=assets, texts=texts, data=data)
    return {**site, "index.html": page.encode()}


def _assets(page: Path, runtime: Runtime) -> Files:
    notices = NOTICES.read_text(encoding="utf-8")
    return {
        "style.css": b"\n".join(read_files(page, ["styles/*.css"]).values()),
        "loader.js": (page / "loader.js").read_bytes(),
        "icon.svg": (page / "icon.svg").read_bytes(),
        "notices.txt": notices.format(
            pyodide=runtime.version, python=runtime.platform["python"]
        ).encode(),
    }
