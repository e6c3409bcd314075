"""The page that `fourfold new` copies."""
