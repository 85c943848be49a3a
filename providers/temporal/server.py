"""Connects to Temporal, and creates the search attributes that runs need."""

from temporalio.api.enums.v1 import IndexedValueType
from temporalio.api.operatorservice.v1 import AddSearchAttributesRequest
from temporalio.client import Client, ScheduleOverlapPolicy
from temporalio.contrib.pydantic import PydanticPayloadConverter
from temporalio.converter import CompositePayloadConverter, DataConverter
from temporalio.service import RPCError, RPCStatusCode, TLSConfig

from settings import Connections
from workflows.display import SEARCH_ATTRIBUTES

TASK_QUEUE = "dunning"
SCHEDULE_ID = "reconcile-hourly"
_CONVERTERS = tuple(PydanticPayloadConverter().converters.values())


class _Payloads(CompositePayloadConverter):
    """Parses Temporal's JSON with pydantic, which is much faster. A run that wakes reads its whole history.

    Each run gets a new instance, so the instances share converters to reuse what pydantic has compiled.
    """

    def __init__(self) -> None:
        super().__init__(*_CONVERTERS)


CONVERTER = DataConverter(payload_converter_class=_Payloads)


class Unusable(Exception):
    """Temporal is down or not set up. The message says which."""


async def connect(settings: Connections) -> Client:
    key = settings.temporal_api_key.get_secret_value() if settings.temporal_api_key else None
    address, tls = settings.temporal_address, _certificates(settings) or settings.temporal_tls or bool(key)
    try:
        return await Client.connect(
            address, namespace=settings.temporal_namespace, tls=tls, api_key=key, data_converter=CONVERTER
        )
    except RuntimeError:
        if settings.data_dir:
            raise Unusable("The Temporal of DUNNING_DATA_DIR cannot be reached. Start `dunning serve`.") from None
        suspects = "DUNNING_TEMPORAL_ADDRESS" + (" or the certificates" if isinstance(tls, TLSConfig) else "")
        raise Unusable(f"Temporal cannot be reached at {address}. Start it, or fix {suspects}.") from None


def _certificates(settings: Connections) -> TLSConfig | None:
    files = settings.temporal_client_cert, settings.temporal_client_key, settings.temporal_server_ca
    cert, key, authority = (file.read_bytes() if file else None for file in files)
    return TLSConfig(client_cert=cert, client_private_key=key, server_root_ca_cert=authority) if any(files) else None


async def missing_search_attributes(client: Client) -> list[str]:
    """Find missing attributes by querying each one, because Temporal Cloud does not let a client list them."""
    missing = []
    for key in SEARCH_ATTRIBUTES:
        try:
            await client.count_workflows(f"{key.name} IS NULL")
        except RPCError as error:
            if error.status != RPCStatusCode.INVALID_ARGUMENT:
                raise Unusable(f"Temporal refused a query: {error.message} Check DUNNING_TEMPORAL_NAMESPACE.") from None
            missing.append(key.name)
    return missing


async def add_search_attributes(client: Client, names: list[str]) -> None:
    types = {k.name: IndexedValueType.ValueType(k.indexed_value_type) for k in SEARCH_ATTRIBUTES if k.name in names}
    request = AddSearchAttributesRequest(namespace=client.namespace, search_attributes=types)
    try:
        await client.operator_service.add_search_attributes(request)
    except RPCError as error:
        if error.status != RPCStatusCode.ALREADY_EXISTS:
            raise Unusable(f"Temporal would not add {', '.join(names)}: {error.message} Add them by hand.") from None


async def ensure_search_attributes(client: Client) -> None:
    if missing := await missing_search_attributes(client):
        await add_search_attributes(client, missing)


async def reconcile_now(client: Client) -> None:
    await client.get_schedule_handle(SCHEDULE_ID).trigger(overlap=ScheduleOverlapPolicy.BUFFER_ONE)
