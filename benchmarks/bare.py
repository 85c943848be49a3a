"""The comparison for the access check: FastAPI, one `select`, and nothing else."""

import sys
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from psycopg_pool import AsyncConnectionPool

pool = AsyncConnectionPool(sys.argv[1], min_size=10, kwargs={"autocommit": True}, open=False)


@asynccontextmanager
async def lifespan(_: FastAPI):
    async with pool:
        yield


app = FastAPI(lifespan=lifespan)


@app.get("/v1/teams/{team_id}/access")
async def access(team_id: str) -> dict[str, str]:
    async with pool.connection() as connection:
        (state,) = await (await connection.execute("SELECT state FROM teams WHERE id = %s", [team_id])).fetchone()
    return {"state": state}


uvicorn.run(app, port=int(sys.argv[2]), access_log=False, log_level="warning")
