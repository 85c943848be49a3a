"""Looks up the sender domain's SPF and DMARC records, which mailboxes use to decide whether a notice is spam."""

import dns.asyncresolver
import dns.exception
import dns.resolver

from billing.ports import Unavailable

_RESERVED = ("example", "test", "invalid", "localhost", "example.com", "example.net", "example.org")


def is_reserved(domain: str) -> bool:
    """Return whether RFC 2606 reserves the domain for examples and tests, so that nobody can publish records there."""
    return any(f".{domain}".endswith(f".{name}") for name in _RESERVED)


class SenderDomain:
    def __init__(self, resolver: dns.asyncresolver.Resolver | None = None) -> None:
        """Use the given resolver, or else the system's."""
        self._resolve = resolver.resolve if resolver else dns.asyncresolver.resolve

    async def spf(self, name: str) -> list[str]:
        return [text for text in await self._texts(name) if text.lower().partition(" ")[0] == "v=spf1"]

    async def dmarc(self, domain: str) -> tuple[str, list[dict[str, str]]]:
        """Return the name that has DMARC records, and each record's tags. A subdomain with none uses its parent's."""
        labels = domain.split(".")
        for start in range(len(labels) - 1):
            name = ".".join(["_dmarc", *labels[start:]])
            if records := [tags for tags in map(_tags, await self._texts(name)) if tags.get("v") == "DMARC1"]:
                return name, records
        return f"_dmarc.{domain}", []

    async def _texts(self, name: str) -> list[str]:
        try:
            answer = await self._resolve(f"{name}.", "TXT")
        except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer):
            return []
        except dns.exception.DNSException:
            raise Unavailable(f"DNS gave no answer for {name}.") from None
        # A long record comes in pieces of 255 bytes.
        return [b"".join(record.strings).decode(errors="replace") for record in answer]


def _tags(record: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in record.split(";"))
    return {name.strip().lower(): value.strip() for name, _, value in pairs}
