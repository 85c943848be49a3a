"""Who is signed in, what they may do, and whether a form came from our own page."""

import hmac
import secrets

from fastapi import Request
from starlette.exceptions import HTTPException

from billing.service import Billing
from billing.support import operators

SETTLING = ("mark_paid", "waive", "write_off", "cancel")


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
    if token := await operators.start_session(billing.database, key):
        await sign_out(billing, request)
        request.session["token"] = token
    return token is not None


async def sign_out(billing: Billing, request: Request) -> None:
    await operators.end_session(billing.database, request.session.get("token", ""))
    request.session.clear()


async def require_operator(billing: Billing, request: Request) -> None:
    """Look up the operator on every request, so that signing out or being removed takes effect at once."""
    operator = await operators.of_session(billing.database, request.session.get("token", ""))
    if operator is None:
        raise SignedOut
    request.state.operator = operator.name
    request.state.may_act, request.state.may_settle = operator.may_act, operator.may_settle


async def require_role(request: Request) -> None:
    if request.method == "GET":
        return
    if not request.state.may_act:
        raise HTTPException(403, "A viewer can change nothing.")
    if not request.state.may_settle and any(each in SETTLING for each in (await request.form()).getlist("action")):
        raise HTTPException(403, "Only finance can waive, write off, mark as paid or cancel.")
