# Tests that need a program which a runner lacks are skipped. .ci/run has them all.
name: Tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.13"]
        include:
          - os: macos-15-intel
            without-openspiel: --ignore tests/test_adapters.py -k "not research"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      CI: ""
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: pip install -c constraints.txt -e ".[dev]"
      - run: npm install
      - run: pytest -n 2 --dist worksteal ${{ matrix.without-openspiel }}
