from tests.servers import connected, everything_stored, serving, until


def test_sweeps_outlive_a_failure_and_forget_a_stopped_nodes_visitors(sqlite, monkeypatch):
    monkeypatch.setattr("shmath.server.node.SWEEP_SECONDS", 0.02)
    failures = []

    async def fail(_):
        failures.append(1)
        raise RuntimeError

    monkeypatch.setattr("shmath.server.live.open_tables.OpenTables.sweep", fail)
    with serving(sqlite):
        until(lambda: len(failures) > 1)
        with connected(sqlite) as db:
            db.exec_driver_sql("""INSERT INTO presence VALUES ('old', '[["CDF", "a", 1]]', 1)""")
        until(lambda: "CDF" not in everything_stored(sqlite))
