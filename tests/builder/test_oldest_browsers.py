"""The page uses nothing that Chrome 112, Firefox 114 or Safari 16.4 lacks.

esbuild lowers the scripts' syntax, and tsc holds them to ES2022's functions. This covers the
selectors, rules and parts of the DOM that neither checks, and that would break a screen.
"""

import re
from pathlib import Path

WEB = Path(__file__).parents[2] / "web" / "tetris_web"
TOO_NEW = re.compile(
    r":has\(|:user-(in)?valid|:dir\(|:popover-open|@scope|@starting-style|@property --"
    r"|light-dark\(|subgrid|anchor-name|field-sizing|\dr?lh\b|(rgb|hsl|oklch)\(from"
    r"|checkVisibility|showPopover|startViewTransition|requestIdleCallback|URL\.(canParse|parse)"
    r"|AbortSignal\.any|withResolvers"
)


def test_no_source_uses_what_is_too_new():
    files = [file for kind in ("css", "js", "html", "py") for file in WEB.rglob(f"*.{kind}")]
    found = [
        f"{file.relative_to(WEB)}: {match[0]}"
        for file in files
        if "node_modules" not in file.parts
        for match in TOO_NEW.finditer(file.read_text(encoding="utf-8"))
    ]
    assert files and found == []
