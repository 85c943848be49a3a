"""Who may pause, resume and extend through Temporal."""

import pytest
from temporalio.client import WorkflowUpdateFailedError

from sandbox.server import Sandbox
from settings import Settings

ORDER = {"until": "2027-03-01", "actor": "anybody", "reason": "No reason."}


def test_135_they_are_off_by_default_only_with_a_data_folder():
    common = (
        Sandbox().settings("http://dunning.test")
        | dict.fromkeys(("BILLING_URL", "STRIPE_API_BASE", "SENDGRID_API_BASE"), "http://sandbox.test")
        | {"RESEND_API_BASE": "", "HOST_WEBHOOK_URL": "", "SLACK_WEBHOOK_URL": ""}
    )
    folder, own = {"DATA_DIR": "/data"}, {"DATABASE_URL": "postgresql:///", "TEMPORAL_ADDRESS": "unused:0"}
    choices = (folder, folder | {"TEMPORAL_COMMANDS": "true"}, own, own | {"TEMPORAL_COMMANDS": "false"})
    assert [Settings.of(common | each).takes_temporal_commands for each in choices] == [False, True, True, False]


@pytest.mark.full_world
@pytest.mark.parametrize("overrides", [{"TEMPORAL_COMMANDS": "false"}])
async def test_135_updates_and_signals_are_refused_while_the_api_still_works(world):
    team = await world.team_with_declined_renewal()
    deadline = await team.deadline()
    for name in ("extend_grace", "pause"):
        with pytest.raises(WorkflowUpdateFailedError) as refusal:
            await team.run.execute_update(name, ORDER)
        assert "DUNNING_TEMPORAL_COMMANDS" in str(refusal.value.cause)
        await team.run.signal(name, ORDER)
    await world.advance_to(1)
    assert (await team.deadline(), team.charge_days) == (deadline, [0, 1])
    assert len(await team.timeline("signal_refused")) == 4

    await team.as_support("pause", until="2026-10-10")
    with pytest.raises(WorkflowUpdateFailedError):
        await team.run.execute_update("resume", {"actor": "anybody", "reason": "No reason."})
    await world.advance_to(5)
    assert team.charge_days == [0, 1]
