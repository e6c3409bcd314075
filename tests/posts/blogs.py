"""Copy the example Jekyll or Hugo blog, write posts in it, and build it with the real program."""

import re
import shlex
import shutil
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from tests.support.paths import ROOT
from tetris_web.builder.files import Files, read_files, write_files
from tetris_web.cli import svg

EXAMPLES = ROOT / "docs" / "examples"


class Blog(ABC):
    program: ClassVar[str]
    static: ClassVar[str]  # what comes before the name of a file that is published as it is
    output: ClassVar[str]
    example_post: ClassVar[str]

    def __init__(self, folder: Path, game: Files) -> None:
        """Copy the example and follow its workflow. `game` stands for `fourfold build`'s files."""
        self.folder = folder
        made = shutil.ignore_patterns("game", "pictures", self.output)
        shutil.copytree(EXAMPLES / self.program, folder, ignore=made)
        workflow = (folder / "publish.yml").read_text()
        assert f"path: {self.output}\n" in workflow
        [game_folder] = re.findall(r"run: fourfold build --out (\S+)\n", workflow)
        write_files(folder / game_folder, game)
        for arguments, out in re.findall(r"run: fourfold svg (.*) --out (\S+)\n", workflow):
            assert svg.main([*shlex.split(arguments), "--out", str(folder / out)]) == 0

    def write(self, name: str, text: str) -> None:
        write_files(self.folder, {name: text.encode()})

    def add_post(self, name: str, text: str) -> None:
        """Write a post that is published as notes/deep/NAME/index.html."""
        self.write(self.post_file(name), f"---\ntitle: A post\n---\n\n{text}\n")

    def try_build(self, base_path: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.program, *self.arguments(base_path)],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def build(self, base_path: str = "") -> Files:
        result = self.try_build(base_path)
        assert result.returncode == 0, result.stdout
        return read_files(self.folder / self.output, ["**/*"])

    @abstractmethod
    def arguments(self, base_path: str) -> list[str]: ...

    @abstractmethod
    def post_file(self, name: str) -> str: ...

    @abstractmethod
    def line(self, call: str) -> str:
        """Return what an author writes for a call such as `fourfold mode="zen"`."""

    @abstractmethod
    def set_site(self, site: str) -> None:
        """Say in the blog's config where the game is."""


class Jekyll(Blog):
    program, static, output, example_post = "jekyll", "", "_site", "2026/01/02/t-spin/"

    def arguments(self, base_path: str) -> list[str]:
        return ["build", "--safe", "--baseurl", base_path]

    def post_file(self, name: str) -> str:
        return f"notes/deep/{name}.md"

    def line(self, call: str) -> str:
        name, _, options = call.partition(" ")
        return f"{{% include {name}.html {options} %}}"

    def set_site(self, site: str) -> None:
        with (self.folder / "_config.yml").open("a") as config:
            config.write(f"fourfold:\n  site: {site}\n")


class Hugo(Blog):
    program, static, output, example_post = "hugo", "static/", "public", "posts/t-spin/"

    def arguments(self, base_path: str) -> list[str]:
        return ["--baseURL", f"https://example.org{base_path}/"]

    def post_file(self, name: str) -> str:
        return f"content/notes/deep/{name}/index.md"

    def line(self, call: str) -> str:
        return f"{{{{< {call} >}}}}"

    def set_site(self, site: str) -> None:
        with (self.folder / "hugo.toml").open("a") as config:
            config.write(f'[params.fourfold]\nsite = "{site}"\n')
