# Builds the puzzles, the books and the archive, and publishes them on GitHub Pages.
# In the repository's settings, under Pages, set the source to "GitHub Actions".
name: Publish the archive

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci
      # The address includes the repository's path, if it has one, and the site is built to stand there.
      - run: npm exec --no -- zebrapress build --site "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          # The runner's chromium cannot start its sandbox, but its Chrome can.
          PUPPETEER_EXECUTABLE_PATH: google-chrome
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # Without this, a .well-known folder of yours would be left out.
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
      # A command on your own computer records the site's days and links. After a change that was made only by hand,
      # such as a new recipe, this build is the first to know of them.
      - name: Keep the site's past
        run: |
          test -n "$(git status --porcelain content/daily.json)" || exit 0
          git add content
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit -m "Record the site's days and links"
          git push
