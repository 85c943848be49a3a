"""The few settings that a rehearsal reads. It never uses the merchant's database, Temporal, application or Slack."""

import re
from functools import partial
from typing import Annotated

from pydantic import Field, SecretStr, TypeAdapter, ValidationError, field_validator
from pydantic_settings import BaseSettings

from billing.rules.support.registration import Address
from cli.output import Failed
from sandbox.server import Sandbox
from settings import BaseUrl, Settings, load

_STAND_INS = {"DATABASE_URL": "postgresql://", "TEMPORAL_ADDRESS": "127.0.0.1:0"}
"""Placeholders that let us validate the settings before any server has started."""


class StripeSettings(BaseSettings):
    model_config = Settings.model_config

    stripe_api_key: SecretStr = Field(SecretStr(""), validate_default=True)
    stripe_api_base: BaseUrl = Settings.model_fields["stripe_api_base"].default
    stripe_rate_limit: Annotated[int, Field(ge=1)] = Settings.model_fields["stripe_rate_limit"].default
    seconds_per_day: Annotated[float, Field(ge=0.01, le=600)] = 5

    @field_validator("stripe_api_key")
    @classmethod
    def _check_key(cls, key: SecretStr) -> SecretStr:
        if "_live_" in key.get_secret_value():
            raise ValueError("a rehearsal is refused with a live key, and needs one that starts with sk_test_")
        if not re.fullmatch(r"[sr]k_test_\w+", key.get_secret_value(), re.ASCII):
            raise ValueError("must be set to the secret key of a Stripe test account, which starts with sk_test_")
        return key

    def for_the_stack(self) -> dict[str, str]:
        given = self.model_dump() | {"stripe_api_key": self.stripe_api_key.get_secret_value()}
        return {name.upper(): str(value) for name, value in given.items()}


class _MailSettings(BaseSettings):
    """Mail settings as text, for `Settings` to validate. An empty one gets its default, not the sandbox's value."""

    model_config = Settings.model_config

    email_from: str = ""
    email_provider: str = ""
    sendgrid_api_key: str = ""
    sendgrid_api_base: str = ""
    resend_api_key: str = ""
    resend_api_base: str = ""
    smtp_url: str = ""
    merchant_name: str = ""
    logo_url: str = ""
    brand_color: str = ""


def address(given: str) -> str:
    try:
        return TypeAdapter[str](Address).validate_python(given)
    except ValidationError:
        raise Failed("--email must be an address, such as you@example.com.") from None


def real_mail(to: str) -> dict[str, str]:
    """The settings that send mail through the merchant's provider, or none if no provider has a key."""
    mail = load(_MailSettings)
    if not (mail.sendgrid_api_key or mail.resend_api_key or mail.smtp_url):
        return {}
    # The email to support about an undelivered notice must also go only to this address.
    return {name.upper(): value for name, value in mail.model_dump().items()} | {"SUPPORT_EMAIL": to}


def checked(given: dict[str, str]) -> Settings:
    nowhere = Sandbox()
    nowhere.url = "http://127.0.0.1:0"
    return load(partial(Settings.of, nowhere.settings(nowhere.url) | _STAND_INS | given))
