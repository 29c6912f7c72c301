"""Choosing a member's chats at the prompts."""

import os

import pytest

from setup_wizard.access.chats.bindings import Scope, router_of

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
if os.name != "nt":
    from tests.support.keyboard import DOWN, SPACE, Keyboard


def test_a_group_that_the_gateway_has_seen_is_offered_by_name_to_one_member(stand_in):
    binding = {"agentId": "main", "match": {"channel": "slack"}}
    stand_in.edit(lambda config: config.update(channels={"slack": {"botToken": "made-up"}}, bindings=[binding]))
    seen = {"subject": "Family\x1b", "origin": {"to": "channel:C0AB", "accountId": "default"}}
    stand_in.gateway.sessions.row("agent:main:slack:channel:c0ab").update(seen)
    offers = []
    with Keyboard(stand_in, "setup-wizard") as person:
        while "Type confirm" not in (screen := person.prompt()):
            question = screen.rpartition("\n? ")[2]
            offers += [question] * ("chats itself?" in question)
            person.answer("", DOWN if "be set up?" in question else SPACE if "chats itself?" in question else "")
        assert "Until now" in " ".join(screen.split())
        person.answer("Type confirm", "confirm")
        person.answer("Hand out tasks like this?")
        person.answer("Try the team now?")
        assert person.exit_code() == 0
    [offer] = offers
    assert "the group Family (C0AB) of the slack bot (now: " in offer
    router = router_of(stand_in.access)
    assert [router.route(Scope("slack", "default", "group", id)).agent for id in ("C0AB", "C1")] == ["writer", "main"]
