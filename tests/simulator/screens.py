"""Reading each page as a person would, for the state, the sum and the date that it shows."""

import re
from dataclasses import dataclass
from datetime import date
from html import unescape

from billing.support import operators

MONEY = r"\$[\d,]+\.\d\d"


def cents(text):
    """The first sum in a text, or 0."""
    return int(re.sub(r"\D", "", found[0])) if (found := re.search(MONEY, text)) else 0


def _words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def _between(html, start, end):
    return html.partition(start)[2].partition(end)[0]


def _day(text):
    return date.fromisoformat(found[0]) if (found := re.search(r"\d{4}-\d\d-\d\d", text)) else None


def _cells(row):
    return [_words(cell) for cell in re.findall(r"<td.*?</td>", row, re.S)]


@dataclass
class RecoveryPage:
    heading: str
    text: str
    total: int
    """What it says that a payment here charges."""
    older: int
    """What it says is also owed, on invoices that are too old to list."""
    seen_at: str | None
    """None unless it has a button to pay."""
    takes_card: bool
    takes_transfers: bool
    form: dict
    """What its buttons send."""
    offers: list
    """The key of each sum that has a button."""
    invoices: dict
    """What remains of each, by its number."""


@dataclass
class ConsoleView:
    """Of one team, on its own page or in Cases."""

    state: str
    due: int
    deadline: date | None
    next: str | None


class Screens:
    def __init__(self, world):
        self._world = world

    async def sign_in(self):
        key = await operators.add(self._world.billing.database, "simulator")
        csrf = re.search(r'name="csrf" value="([^"]+)"', await self._open("/console/sign-in"))[1]
        assert (await self._world.http.post("/console/sign-in", data={"key": key, "csrf": csrf})).status_code == 303

    async def _open(self, url, *also_fine):
        answer = await self._world.http.get(url)
        assert answer.status_code in (200, *also_fine), f"{url} answers {answer.status_code}."
        return answer.text

    async def recovery(self, link):
        # In shadow mode a link redirects to Stripe's page, which has none of our buttons.
        also_fine = (404, 503, 303) if self._world.billing.shadow else (404, 503)
        main = _between(await self._open(link, *also_fine), "<main>", "</main>")
        # Each kind of debt has a table and buttons of its own. People go by the first.
        first = _between(main, "<table>", "<section>") or main
        rows, offer = re.findall(r"<tr.*?</tr>", first, re.S), re.search(r'name="offer" value="([^"]+)"', first)
        totals = [row for row in rows if 'class="total"' in row] or [row for row in rows if "Processing" not in row]
        seen_at = re.search(r'name="seen_at" value="([^"]+)"', first)
        return RecoveryPage(
            heading=_words(_between(main, "<h1>", "</h1>")),
            text=_words(main),
            total=sum(cents(_cells(row)[-1]) for row in totals),
            older=cents(_between(_words(main), "That includes ", " on older invoices")),
            seen_at=seen_at and unescape(seen_at[1]),
            takes_card='/card"' in first,
            takes_transfers="Bank details" in first,
            form={"offer": offer[1]} if offer else {},
            offers=re.findall(r'name="offer" value="([^"]+)"', first),
            invoices={found[1]: cents(_cells(row)[-1]) for row in rows if (found := re.search(r"(INV-\d+)", row))},
        )

    async def team(self, team_id):
        """With the words of its invoices, and its forecast as days and steps."""
        html = await self._open(f"/console/teams/{team_id}")
        due, deadline, next_ = map(_words, re.findall(r'<div class="figure">(.*?)</div>', html, re.S))
        state = _words(_between(html, "<h1>", "</h1>")).partition(" ")[2]
        coming = map(_cells, re.findall(r"<tr.*?</tr>", _between(html, 'id="coming"', "</section>"), re.S))
        view = ConsoleView(state, cents(due), _day(deadline), None if next_ == "Nothing" else next_)
        return view, _words(_between(html, 'id="invoices"', "</section>")), [(_day(day), what) for day, what in coming]

    async def latest_case(self, team_id):
        """Its row in Cases, if that is of an open case."""
        for row in re.findall(r"<tr.*?</tr>", await self._open("/console/cases"), re.S):
            if f'/console/teams/{team_id}"' in row:
                _, _, due, _, deadline, next_ = _cells(row)
                state = _words(re.search(r'<span class="tag.*?</span>', row, re.S)[0])
                return ConsoleView(state, cents(due), _day(deadline), None if next_ == "–" else next_[:-11])
        return None

    async def queue(self):
        return _words(await self._open("/console/loose-ends"))
