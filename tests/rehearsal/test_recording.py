"""What a recording keeps, and what a comparison of two finds."""

import json
import os
from copy import deepcopy
from pathlib import Path

import pytest

from providers.stripe.rehearsal.recording import Recording
from tests.rehearsal.replay import differences, load, replay

SAMPLES = os.environ.get("STRIPE_SAMPLES")


@pytest.fixture
def recorded(tmp_path):
    def record(*answers):
        recording = Recording()
        for answer in answers:
            recording.add(*answer)
        recording.save(tmp_path)
        return load(tmp_path)

    return record


def test_only_what_is_known_to_be_safe_is_kept_even_of_a_field_that_stripe_adds_tomorrow(recorded):
    customer = {
        "id": "cus_Ab12",
        "object": "customer",
        "balance": -500,
        "delinquent": True,
        "name": "Lumen",
        "status": "Write to me@lumen.example",
        "client_secret": "seti_Ab12_secret_Cd34",
        "metadata": {"owner": "Lumen", "dunning_replaces": "in_Ef56"},
        "tomorrow": {"born": 1984, "aliases": ["lumen"], "me@lumen.example": None},
    }
    stranger = {"id": "in_Gh78", "object": "invoice", "customer": "cus_Other"}
    own = {"id": "in_Ef56", "object": "invoice", "customer": "cus_Ab12"}
    listed = ("GET", "/v1/invoices", 200, {"object": "list", "data": [stranger, own]})
    made, invoices = recorded(
        ("POST", "/v1/customers/cus_Ab12", 200, customer),
        ("GET", "/v1/account", 200, {"id": "acct_Ij90", "object": "account"}),
        ("GET", "/v1/invoices/in_Gh78", 200, stranger),
        listed,
        listed,
    )
    assert (made["request"], made["status"]) == ("POST /v1/customers/cus_1", 200)
    assert made["body"] == {
        "id": "cus_1",
        "object": "customer",
        "balance": -500,
        "delinquent": True,
        "name": "redacted",
        "status": "redacted",
        "client_secret": "redacted",
        "metadata": {"dunning_replaces": "in_2"},
        "tomorrow": {"born": 0, "aliases": ["redacted"]},
    }
    assert invoices["body"]["data"] == [{"id": "in_2", "object": "invoice", "customer": "cus_1"}]


@pytest.mark.skipif(not SAMPLES, reason="STRIPE_SAMPLES is not set")
def test_stripes_own_invoices_mean_the_same_once_they_are_recorded(recorded):
    paths = [path for folder in ("recorded", "events") for path in sorted(Path(SAMPLES, folder).rglob("*.json"))]
    # Samples have ids that Stripe would not give, which a recording does not keep.
    samples = [json.loads(path.read_text().replace("_NORMALIZED_", "_NORMALIZED")) for path in paths]
    answers = [{"request": "POST /v1/samples", "status": 200, "body": sample} for sample in samples]
    saved = recorded(*(("POST", "/v1/samples", 200, sample) for sample in samples))

    def meanings(given):
        unsafe = dict.fromkeys(("id", "number", "description", "pdf_url", "subscription_id", "customer_id"), True)
        unsafe["lines"] = {"items": {"__all__": {"id"}}, "credits": {"__all__": {"invoice_id"}}}
        return [fact.model_dump(exclude=unsafe) for fact in replay(given)["invoice"]]

    assert len(meanings(answers)) > 5 and meanings(saved) == meanings(answers)
    assert [each for each in ("@", "http", "_secret_") if each in json.dumps(saved)] == []


def test_a_comparison_names_invented_fields_other_types_and_unknown_refusals():
    invoice = {"object": "invoice", "total": 1, "customer": "cus_1", "due_date": None, "parent": {"type": "quote"}}
    sandboxes = [{"request": "GET /v1/invoices/in_1", "status": 200, "body": invoice}]
    stripes = deepcopy(sandboxes)
    stripes[0]["body"] |= {"customer": {"object": "customer"}, "due_date": 5, "footer": None}
    assert differences(stripes, sandboxes) == []

    stripes[0]["body"] |= {"total": "1", "parent": {}}
    stripes.append({"request": "POST /v1/invoices/in_9/pay", "status": 400, "body": {"error": {"code": "closed"}}})
    assert differences(stripes, sandboxes) == [
        "Only Stripe answers POST /v1/invoices/:id/pay with 400 closed.",
        "Only the sandbox has invoice.parent.type.",
        "invoice.total is a string in Stripe, and a number in the sandbox.",
    ]
    with pytest.raises(KeyError, match="GET /v1/invoices/in_1"):
        replay([stripes[0] | {"body": invoice | {"id": "in_1"}}])
