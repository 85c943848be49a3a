"""Every message in every language, and a merchant's own words over ours."""

import re

import pytest

from billing.notices import catalogs, preview
from billing.notices.catalogs import BadWording
from billing.notices.render import Merchant, Wording
from billing.notices.retired import RETIRED
from billing.rules.examples import example
from billing.rules.records.facts import Method
from billing.rules.records.policy import Policy
from providers.stripe import checkout
from tests.world import START

MERCHANT = Merchant("Lumen", "https://lumen.example", "help@lumen.example", "#2456d3")
OURS = Wording(MERCHANT)
LANGUAGES = ["de", "es", "fr", "it", "ja", "nl", "pt", "pt_BR"]


def notice(wording, locale, stage="day_7"):
    account = example(Policy(), START)
    account.team.locale = locale
    return wording.email(account, stage, "https://pay.example")


@pytest.fixture
def own(tmp_path):
    def own(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        preview.check(wording := Wording(MERCHANT, tmp_path))
        return wording

    return own


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalog_has_every_message_with_its_placeholders_and_no_other(language):
    assert OURS.languages.all == ["en", *LANGUAGES]
    forms = catalogs.read(catalogs.BUILT_IN / f"{language}.po")
    assert forms.keys() == OURS.languages.messages.keys()
    for english, translations in forms.items():
        assert all(catalogs.placeholders(each) == catalogs.placeholders(english) for each in translations), english
    for name, email in preview.emails(OURS, language):
        assert not re.search(r"\b(the|your|payment|Invoice|October|January)\b", email.subject + email.text), name


def test_an_unknown_language_is_english_throughout_and_a_region_keeps_its_formats():
    assert notice(OURS, "sv-SE") == notice(OURS, "en-US")
    assert "22 October 2026" in notice(OURS, "en-GB").text
    assert "22 de outubro de 2026" in notice(OURS, "pt-BR").text


@pytest.mark.parametrize("locale", ["pt-BR", "pt_br", "PT-br", "pt-Latn-BR", "pt", "pt-PT", "pt-AO"])
def test_105_brazil_has_its_own_words_in_mail_and_in_checkout(locale):
    brazilian, text = locale.lower().endswith("br"), notice(OURS, locale).text
    assert ("Você" in text, "método de pagamento" in text) == (brazilian, not brazilian)
    assert checkout.language(OURS.voice_of_the_page(locale).locale) == ("pt-BR" if brazilian else "pt")


def test_105_a_merchants_portuguese_still_overrides_ours_in_brazil(own):
    entry = 'msgid "Pay now"\nmsgstr "{}"\n'
    assert "Quitar:" in notice(own({"pt.po": entry.format("Quitar")}), "pt-BR").text
    assert "Pagar já:" in notice(own({"pt-br.po": entry.format("Pagar já")}), "pt-BR").text


def test_a_merchants_catalog_still_loads_with_a_message_that_we_no_longer_use(own):
    assert not set(RETIRED) & OURS.languages.messages.keys()
    wording = own({"de.po": "".join(f'msgid "{message}"\nmsgstr "Alt"\n\n' for message in RETIRED)})
    assert notice(wording, "de") == notice(OURS, "de")


@pytest.mark.parametrize(
    ("method", "label"),
    [
        ({"brand": "Visa", "last4": "4242", "wallet": "Apple Pay"}, "Apple Pay (Visa ending in 4242)"),
        ({"brand": "Visa", "wallet": "Google Pay"}, "Google Pay (Visa)"),
        ({"brand": "Link", "kind": "payment method"}, "Link"),
        ({"brand": "Boleto", "kind": "voucher"}, "Boleto"),
    ],
)
def test_107_a_wallet_is_named_and_no_digits_are_made_up(method, label):
    account = example(Policy(), START)
    account.invoices[0].debt.methods = (Method(id="pm_example", **method),)
    assert f"On file: {label}\n" in OURS.email(account, "first_failure", "https://pay.example").text


def test_108_a_table_cell_has_the_padding_of_every_button():
    for name, email in preview.emails(OURS):
        ((cell, link),) = re.findall(r"<td (bgcolor[^>]*)><a ([^>]*)>", email.html)
        assert "padding:12px 24px" in cell and "padding" not in link, name


def test_one_sentence_of_one_language_is_replaced_and_stays_text(own):
    entry = '\ufeffmsgid "Pay now"\r\nmsgstr "{}"\r\n'
    wording = own({"DE.po": entry.format("Zahl <jetzt> 100%%"), "en.po": entry.format("Settle up")})
    german = notice(wording, "de-AT")
    assert "Zahl <jetzt> 100%:" in german.text and "Zahl &lt;jetzt&gt; 100%<" in german.html
    assert german.subject == notice(OURS, "de-AT").subject and notice(wording, "fr") == notice(OURS, "fr")
    assert "Settle up" in notice(wording, "en-GB").text and "Settle up" in notice(wording, "sv").text


def test_a_language_is_added_and_used_only_where_it_is_whole(own):
    blank = preview.messages_to_translate(OURS).decode()
    swedish = re.sub(r'msgid "(.+)"\nmsgstr ""', r'msgid "\1"\nmsgstr "SV \1"', blank)
    wording = own({"sv.po": swedish.replace('"SV This is our last reminder."', '""')})
    assert notice(wording, "sv-SE").subject.startswith("SV ") and "oktober" in notice(wording, "sv-SE").text
    assert notice(wording, "sv-SE", "day_19") == notice(OURS, "en-US", "day_19")


def test_a_template_for_everybody_keeps_its_message_in_one_language(own):
    wording = own({"day_7.txt": "Please pay\n\n{{ reason }}", "fr/day_7.txt": "Merci de payer\n\n{{ reason }}"})
    german, french = notice(wording, "de"), notice(wording, "fr")
    assert german.subject == "Please pay" and "insufficient funds" in german.text and "Pay now" in german.html
    assert french.subject == "Merci de payer" and "funds" not in french.text
    assert notice(wording, "de", "day_14") == notice(OURS, "de", "day_14")


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("de.po", '\n\nmsgid "Pay now"\nmsgstr "Zahlen', "de.po, line 4"),
        ("de.po", '\nmsgid "Pay nwo"\nmsgstr "Zahlen"', "de.po, line 2: no message has this msgid"),
        ("de.po", 'msgid "Pay now"\nmsgstr "%(amount)s zahlen"', r"de.po, line 1: the message has no %\(amount\)s"),
        ("de.po", 'msgid "Pay now"\nmsgstr "100% zahlen"', "de.po, line 1: .* per cent"),
        ("de.po", '"Zahlen"', "de.po, line 1"),
        ("de.po", 'msgid "Pay now"\nmsgstr "für"'.encode("latin-1"), "de.po is not UTF-8"),
        ("deutsch.po", "", "deutsch.po: name it after its language"),
        ("de/day_7.txt", "Hallo\n\n{{ betrag }}", "day_7.txt, line 3: 'betrag' is undefined"),
        ("de/day_8.txt", "Hallo", "day_8.txt overrides nothing"),
    ],
)
def test_a_broken_catalog_or_override_is_refused_with_its_file_and_line(own, name, text, why):
    with pytest.raises(BadWording, match=why):
        own({name: text})
