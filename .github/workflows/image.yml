# Starts compose.yaml as docs/hosting.md says, plays a game in it, and backs up and restores.
name: Image
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install -c constraints.txt -e ".[dev]"
      - name: Start, under a name for which Caddy signs its own certificate
        run: |
          echo SHMATH_DOMAIN=localhost > .env
          docker compose up --detach --wait
          curl --fail --insecure --retry 10 --retry-all-errors https://localhost/api/health
          test "$(docker compose exec shmath id -u)" = 10001
      - run: python scripts/play_served.py https://localhost
      - name: Back up from a new container, which must still have the game
        run: |
          docker compose up --detach --wait --force-recreate
          docker compose exec shmath shmath backup /tmp/copy.db | grep "Saved 1 game"
          docker compose cp shmath:/tmp/copy.db shmath-backup.db
      - name: Lose the volumes, and restore
        run: |
          docker compose down --volumes
          docker compose run --rm -T shmath sh -c "cat > /tmp/copy.db && shmath restore /tmp/copy.db" < shmath-backup.db | grep "Restored 1 game"
          docker compose up --detach --wait
          curl --fail --insecure --retry 10 --retry-all-errors https://localhost/api/health
      - if: failure()
        run: docker compose logs
