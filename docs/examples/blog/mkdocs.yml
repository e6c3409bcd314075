# From this folder, with fourfold[markdown] and mkdocs installed:
#   fourfold build --config site.toml --out posts/game
#   mkdocs serve
site_name: A stacking blog
docs_dir: posts
nav:
  - Home: index.md
  - An opener: opener.md
  - A bot: bot.md
theme:
  name: mkdocs
  color_mode: auto
  user_color_mode_toggle: true
  highlightjs: false  # which would come from another site
extra_css: [column.css]
markdown_extensions:
  - fourfold:
      site: game
