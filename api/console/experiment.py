"""How the arms of an experiment compare."""

from fastapi import APIRouter

from api.console.shell import Console


def routes(console: Console) -> APIRouter:
    return APIRouter()
