# From this folder, with fourfold[markdown] and mkdocs installed:
#   fourfold build --config site.toml --out posts/game
#   mkdocs serve
site_name: A stacking blog
docs_dir: posts
nav:
  - Home: index.md
  - An opener: opener.md
  - A bot: bot.md
theme:  # any theme will do; this one is a single column
  name: null
  custom_dir: theme
plugins: []
markdown_extensions:
  - fourfold:
      site: game
