# Save this as .github/workflows/publish.yml in the blog's repository, and set
# Settings > Pages > Source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: pip install "fourfold @ git+https://github.com/YOU/REPO"
      # For a page of your own, add: fourfold build --page FOLDER --out NAME
      - run: fourfold build --out game
      # A picture that you have drawn and committed needs no step.
      - run: fourfold svg XX......../X...XXXXXX/XX.XXXXXXX --theme auto --out pictures/slot.svg
      - run: fourfold svg slot --animate --theme auto --out pictures/spin.svg
      - uses: actions/jekyll-build-pages@v1
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - uses: actions/deploy-pages@v5
