"""Who is signed in, and whether a form came from our own page."""

import hmac
import secrets

from fastapi import Request
from starlette.exceptions import HTTPException

from billing.service import Billing
from billing.support import operators

HOURS = 12


class SignedOut(Exception):
    pass


def csrf_token(request: Request) -> str:
    return str(request.session.setdefault("csrf", secrets.token_urlsafe(32)))


async def require_own_form(request: Request) -> None:
    if request.method == "POST":
        given = str((await request.form()).get("csrf", ""))
        if not hmac.compare_digest(given.encode(errors="replace"), csrf_token(request).encode()):
            raise HTTPException(403, "This form is out of date. Go back, reload the page, and try again.")


async def sign_in(billing: Billing, request: Request, key: str) -> bool:
    key_hash = operators.digest(key)
    if await operators.name_of(billing.database, key_hash) is None:
        return False
    request.session.clear()
    request.session["key"] = key_hash
    return True


async def require_operator(billing: Billing, request: Request) -> None:
    """Looked up each time, so that removing an operator takes effect at once."""
    key_hash = request.session.get("key")
    request.state.operator = key_hash and await operators.name_of(billing.database, key_hash)
    if not request.state.operator:
        raise SignedOut
