"""Stand in for a module that `urllib.parse` imports, but does not need to quote or unquote."""
