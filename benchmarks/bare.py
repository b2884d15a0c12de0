"""The yardstick: the same libraries and SQLite settings, and a route that commits one row."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI, Response
from sqlalchemy import Column, Integer, MetaData, Table, create_engine

from shmath.server import addresses

engine = create_engine(sys.argv[1], pool_size=1)
rows = Table("rows", MetaData(), Column("id", Integer, primary_key=True), Column("value", Integer))
insert, writer, app = rows.insert(), ThreadPoolExecutor(1), FastAPI()


def commit() -> None:
    with engine.begin() as connection:
        connection.execute(insert, {"value": 1})


@app.post("/api/row")
async def add_row() -> Response:
    await asyncio.get_running_loop().run_in_executor(writer, commit)
    return Response(b"{}")


with engine.begin() as setup:
    setup.exec_driver_sql("PRAGMA journal_mode=WAL")
    setup.exec_driver_sql("PRAGMA synchronous=FULL")
    rows.create(setup, checkfirst=True)
listener = addresses.listen(addresses.LOOPBACK, 0)
print(f"running at {addresses.url(*listener.getsockname())}", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])
