"""Asks for settings, and validates each answer as it is given. Nothing is written until `save` is called."""

from collections.abc import Callable
from dataclasses import dataclass
from textwrap import fill

import typer
from pydantic import ValidationError

from cli.output import Failed, out
from cli.setup import env_file
from settings import PREFIX, BadSettings, Settings, faults_of

TRIES = 5
_NOT_YET_KNOWN = {
    "STRIPE_API_KEY": "sk_test_",
    "STRIPE_WEBHOOK_SECRET": "whsec_",
    "PUBLIC_URL": "https://unknown.invalid",
    "BILLING_URL": "https://unknown.invalid",
    "EMAIL_FROM": "billing@unknown.invalid",
    "SENDGRID_API_KEY": "unknown",
    "RESEND_API_KEY": "unknown",
    "SMTP_URL": "smtp://unknown.invalid",
}
"""Placeholders for later answers, so that `Settings` can validate an early one. They are never saved or used."""


@dataclass(frozen=True)
class Question:
    name: str
    prompt: str
    about: str
    default: str | None = None
    """An empty default means that the setting may be left unset."""
    secret: bool = False


def say(words: str, style: str | None = None) -> None:
    """Print a paragraph, wrapped between words on a terminal and on one line anywhere else."""
    width = min(out.width, 100) if out.is_terminal else 100_000
    out.print(fill(words, width, break_long_words=False, break_on_hyphens=False), style=style)


class Interview:
    def __init__(self, saved: dict[str, str], interactive: bool) -> None:
        self.answers, self.interactive = dict(saved), interactive
        self._saved, self._explained = saved, set[Question]()

    def unsaved(self) -> dict[str, str]:
        return {name: value for name, value in self.answers.items() if value != self._saved.get(name)}

    def save(self, **more: str) -> None:
        self.answers |= more
        env_file.save(self.unsaved())
        self._saved = dict(self.answers)

    def settings(self, **more: str) -> Settings:
        """Validate the answers so far, and return them as settings."""
        for name, value in (self.unsaved() | more).items():
            if not env_file.can_hold(value):
                raise Failed(f"{PREFIX}{name}: .env cannot hold ${{ or a character that does not print.")
        try:
            return Settings.of(_NOT_YET_KNOWN | self.answers | more)
        except ValidationError as invalid:
            raise Failed(f"{faults_of(invalid)}.") from None

    def settle(self, *questions: Question, check: Callable[[Settings], None] = lambda _: None) -> None:
        """Ask the unanswered questions until the answers are valid.

        An answer that was given beforehand is not asked for again.
        """
        unanswered = [each for each in questions if each.name not in self.answers]
        for tries_left in reversed(range(TRIES)):
            given: dict[str, str] = {}
            try:
                for question in unanswered:
                    if answer := self._answer(question):
                        given[question.name] = answer
                    self.settings(**given)
                check(self.settings(**given))
            except (Failed, BadSettings) as fault:
                if not (self.interactive and unanswered and tries_left):
                    raise
                say(str(fault), "red")
            else:
                self.answers |= given
                return

    def _answer(self, question: Question) -> str:
        answer = (self.ask(question) if self.interactive else "") or question.default
        if answer is None:
            raise Failed(f"{PREFIX}{question.name} is missing. {question.about}")
        return answer

    def ask(self, question: Question) -> str:
        if question not in self._explained:
            self._explained.add(question)
            out.print()
            say(question.about, "dim")
        prompt = f"{question.prompt} (not shown as you type)" if question.secret else question.prompt
        answer = typer.prompt(prompt, question.default, hide_input=question.secret, show_default=bool(question.default))
        return str(answer).strip()

    def confirm(self, prompt: str, about: str, *, default: bool) -> bool:
        if not self.interactive:
            return default
        out.print()
        say(about, "dim")
        return typer.confirm(prompt, default=default)
