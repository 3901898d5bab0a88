"""The page on an emulated phone: fingers, and a keyboard that composes words."""

from pathlib import Path

import pytest
from helpers import ROOT, shows, winning_keys
from pixels import board_grid
from shipping.pages import LINK, PHONE, Tab, build_page, showing

from retro_maze.maze import generate, solve

UPRIGHT, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}
GRID = board_grid(6, 4, 48)
NAME_FIELD, OK = (300, 222), (250, 294)
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


@pytest.fixture
def phone(browser):
    return lambda *more, size=UPRIGHT: Tab(browser(viewport=size, **PHONE), *more).started()


def has_keyboard(tab):
    return tab.page.evaluate("document.activeElement.id") == "typing"


def at_the_name(tab):
    tab.tap(320, 240)
    tab.wait_for(showing("Player"))
    tab.tap(200, 373)
    tab.wait_for(showing("20 letters"))
    tab.tap(*NAME_FIELD)
    assert has_keyboard(tab)
    return tab


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_plays_by_touch_with_keys_large_enough(size, game, phone):
    tab = phone(game, LINK, size=size)
    tab.page.wait_for_selector("#keys >> text=Undo")
    for button in tab.page.locator("button:visible, #screen").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= size["width"] - box["width"] + 1
        assert 0 <= box["y"] <= size["height"] - box["height"] + 1
    tab.tap_keys(*winning_keys()[:5])
    tab.page.tap("#keys >> text=Undo")
    for cell in solve(generate(6, 4, 1), (0, 0), (5, 3))[5:]:
        tab.tap(*GRID.middle(cell))
    tab.wait_for(showing("Win!"))
    tab.page.wait_for_selector("#keys >> text=Same maze")


def test_a_word_that_is_still_composed_arrives_before_the_tap(game, phone):
    tab = at_the_name(phone(game))
    tab.compose("Emily")
    tab.tap(*OK)
    tab.wait_for(lambda pixels: shows("Best results", pixels) and shows("Emily", pixels))
    assert shows("Mute", tab.pixels()) and not has_keyboard(tab)


def test_in_a_port_the_word_lands_in_its_own_field(keeper, phone):
    tab = phone(keeper)
    tab.wait_for_text("choice:")
    tab.tap(320, 240)
    for word in "1", "Emily":
        tab.compose(word)
        tab.tap_keys("Enter")
    tab.wait_for_text("[Emily] choice:")
    assert has_keyboard(tab) and tab.page.is_visible('[data-code="Space"]')


def test_every_letter_is_taken_and_one_that_the_font_lacks_is_a_box(game, phone):
    tab = at_the_name(phone(game))
    tab.page.keyboard.insert_text("小明")
    tab.tap(*NAME_FIELD)
    assert has_keyboard(tab)
    tab.page.evaluate(PASTE, "João\n")
    tab.wait_for(lambda pixels: shows("小明", pixels) and shows("Jo■o_", pixels))


def test_a_stroke_starts_where_the_finger_lands(phone):
    tab = phone(build_page(Path.cwd(), str(ROOT / "resources/examples/paint.c")))
    tab.wait_for_text("PAINT")
    tab.page.tap("#typing")
    tab.page.keyboard.insert_text("1")
    tab.wait_for(showing("Esc:Menu"))
    tab.drag((100, 100), (200, 100))
    tab.drag((100, 300), (200, 300))
    tab.wait_for(lambda pixels: pixels[640 * 300 + 150] and pixels[640 * 100 + 150])
    assert not any(tab.pixels()[640 * 110 : 640 * 290])  # no line between, and no arrow either


def test_a_held_esc_is_one_key_and_never_ends_the_game(game, keeper, phone):
    tab = phone(game)
    tab.press("Esc", "Esc", "Esc")
    tab.wait_for(showing("Best results"))
    tab = phone(keeper)
    tab.page.tap("#typing")
    tab.page.keyboard.insert_text("2")
    tab.page.dispatch_event('[data-code="Enter"]', "pointerdown")
    tab.page.wait_for_timeout(2500)
    assert tab.reads("choice: 2")  # more would have scrolled it away


def test_a_tap_that_slips_adds_no_steps_and_points_at_nothing(game, phone):
    tab = phone(game, LINK)
    x, y = GRID.middle((1, 1))
    before = tab.pixels()
    tab.drag((x, y), (x + 4, y))
    tab.page.wait_for_timeout(500)
    assert tab.pixels()[640 * 120 : 640 * 300] == before[640 * 120 : 640 * 300]
    tab.press("Esc")
    tab.wait_for(showing("Lessons"))
    tab.drag((200, 322), (204, 322))
    tab.wait_for(showing("The four states"))
    tab.page.wait_for_timeout(500)
    assert tab.pixels()[640 * 201 + 126] == 2  # the first row is the chosen one
