"""A host application, cut down to what it does about dunning. docs/host-integration.md explains it."""

from typing import Annotated, Any

import httpx
from fastapi import Depends, FastAPI, HTTPException, Request
from standardwebhooks import Webhook, WebhookVerificationError


def create(dunning_url: str, api_key: str, webhook_secret: str) -> FastAPI:
    app = FastAPI()
    dunning = httpx.AsyncClient(base_url=f"{dunning_url}/v1", headers={"Authorization": f"Bearer {api_key}"})
    app.state.standing = standing = {}  # In a real host, a column of the team.

    @app.put("/teams/{team_id}")
    async def save_team(team_id: str, team: dict[str, Any]) -> None:
        """Tell dunning whenever a team or its members change."""
        (await dunning.put(f"/teams/{team_id}", json=team)).raise_for_status()

    async def access(team_id: str) -> dict[str, Any]:
        """Let a team in if dunning does not know it, or does not answer."""
        try:
            return (await dunning.get(f"/teams/{team_id}/access", timeout=1)).raise_for_status().json()
        except httpx.HTTPError:
            return {"state": "active", "allowed": True}

    @app.get("/teams/{team_id}/projects")
    async def projects(team_id: str, access: Annotated[dict[str, Any], Depends(access)]) -> dict[str, Any]:
        """Guard every route like this one."""
        if not access["allowed"]:
            raise HTTPException(402, f"Access is {access['state']}. See /teams/{team_id}/billing.")
        # The deadline is in UTC. Let the browser show it in the reader's own time.
        banner = {"text": "A payment has failed.", "pay_by": access.get("deadline")}
        return {"projects": [], "banner": banner if access["state"] == "past_due" else None}

    @app.get("/teams/{team_id}/billing")
    async def billing(team_id: str, member_id: str) -> dict[str, Any]:
        """Never guarded: this is the way back in. Take `member_id` from your own session."""
        link = await dunning.post(f"/teams/{team_id}/recovery-link", json={"member_id": member_id})
        return {"pay_url": link.json()["url"] if link.is_success else None}

    @app.post("/dunning-events")
    async def hear(request: Request) -> None:
        try:
            data = Webhook(webhook_secret).verify(await request.body(), dict(request.headers))["data"]
        except WebhookVerificationError:
            raise HTTPException(400) from None
        # Webhooks come in any order. The highest sequence is the latest.
        if data["sequence"] > standing.get(data["team_id"], {}).get("sequence", 0):
            standing[data["team_id"]] = data["access"] | {"sequence": data["sequence"]}

    return app
