"""Signed pay links. One names a team, a case and a recipient, and holds no address."""

import hashlib
import hmac
from dataclasses import astuple, dataclass, fields

from itsdangerous import BadData, URLSafeSerializer

from billing.rules.people import Recipient, payers
from billing.rules.records import Team


@dataclass(frozen=True)
class Link:
    """Links that were emailed must open in every release: add a field only at the end, and with a default."""

    team_id: str
    case_id: str | None
    holder: str
    message_id: str | None


class Links:
    def __init__(self, secret_key: str, public_url: str) -> None:
        self._key, self._public_url = secret_key.encode(), public_url
        self._signer = URLSafeSerializer(secret_key, "pay", signer_kwargs={"digest_method": hashlib.sha256})

    def url(self, team: Team, recipient: Recipient, message_id: str | None = None) -> str:
        link = Link(team.id, team.case_id, self._holder(recipient), message_id)
        return self.url_of(self._signer.dumps(astuple(link)))

    def url_of(self, token: str) -> str:
        return f"{self._public_url}/pay/{token}"

    def read(self, token: str) -> Link | None:
        try:
            payload = self._signer.loads(token)
        except BadData:
            return None
        # Base64 has spare bits, so several spellings of a signature would verify.
        return Link(*payload[: len(fields(Link))]) if self._signer.dumps(payload) == token else None

    def holder(self, link: Link, team: Team) -> Recipient | None:
        """Whom the link was made for, if that address may still pay."""
        return next((payer for payer in payers(team) if self._holder(payer) == link.holder), None)

    def _holder(self, recipient: Recipient) -> str:
        return hmac.new(self._key, recipient.address.lower().encode(), "sha256").hexdigest()[:16]
