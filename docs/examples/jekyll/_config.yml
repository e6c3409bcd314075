# From this folder, run the `fourfold` commands in publish.yml, and then `jekyll serve`.
# The includes need nothing from this file. On GitHub Pages, the workflow finds `baseurl` itself.
permalink: pretty
exclude: [publish.yml]
