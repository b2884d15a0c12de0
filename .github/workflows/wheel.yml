# For a tag such as v1.2.0: builds the wheel, plays it, and attaches it to a release.
name: Wheel
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install -y lld
      - run: pip install -c constraints.txt -e ".[dev]"
      - run: python scripts/play_wheel.py
      - run: python -m build
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
