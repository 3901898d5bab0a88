"""The page on an emulated phone: fingers, and a keyboard that composes words."""

from pathlib import Path

import pytest
from helpers import ROOT, shows, winning_keys
from PIL import Image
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


def touches(tab, *events):
    """Each is a kind, and the places of the fingers on the page."""
    send = tab.page.context.new_cdp_session(tab.page).send
    for kind, *places in events:
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
        send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def middle_of(tab, selector):
    box = tab.box(selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("size", [(390, 260), (844, 130)], ids=["short", "sideways"])
def test_what_is_typed_is_readable_beside_the_keyboard(size, game, phone):
    tab = at_the_name(phone(game))
    tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    tab.page.keyboard.insert_text("Emily")
    tab.page.wait_for_selector("#words >> text=Emily_")
    box = tab.box("#words")
    assert box["width"] > 230 and 0 <= box["y"] < size[1] - 30
    tab.page.screenshot(path="typed.png")
    assert (255, 255, 85) in {
        color
        for _, color in Image.open("typed.png")
        .convert("RGB")
        .crop((3 * box["x"], 3 * box["y"], 3 * box["x"] + 300, 3 * box["y"] + 90))
        .getcolors(1 << 20)
    }


def test_upright_the_words_are_text_and_name_no_key(game, phone):
    tab = phone(game)
    tab.wait_for(showing("Tap to start"))
    tab.tap(320, 240)
    tab.press(*["Down"] * 3, "Enter", "Enter")
    tab.page.wait_for_selector("#words >> text=first sideways")
    picture, words, pad = (tab.box(each) for each in ("#screen", "#words", "#arrows"))
    assert picture["y"] + picture["height"] <= words["y"] + 1 and words["height"] > 150
    assert words["y"] + words["height"] <= pad["y"] and not shows("Esc:", tab.pixels())


def test_a_pinch_makes_no_move_a_slide_turns_and_restart_is_the_rounds(game, phone):
    tab, way = phone(game, LINK), solve(generate(6, 4, 1), (0, 0), (5, 3))
    tab.page.wait_for_selector("#keys >> text=Pause")
    before, one = tab.pixels()[640 * 120 : 640 * 300], tab.place(*GRID.middle(way[1]))
    touches(tab, ("Start", one), ("Start", one, (200, 250)), ("End",))
    tab.page.wait_for_timeout(500)
    assert tab.pixels()[640 * 120 : 640 * 300] == before
    first, *keys = winning_keys()
    steps = next(n for n, key in enumerate(keys) if key != first)
    tab.tap_keys(*[first] * steps)
    places = [middle_of(tab, f'[data-code="Arrow{key}"]') for key in (first, keys[steps])]
    touches(tab, ("Start", places[0]), ("Move", places[1]), ("End",))
    x, y = GRID.middle(way[steps + 2])
    tab.wait_for(lambda pixels: pixels[640 * y + x] == 14)
    tab.page.tap("#restart")
    tab.wait_for(showing("Start again?"))
    tab.press("n", "e")
    tab.page.wait_for_selector("#keys >> text=Entrance at")
    assert tab.page.locator("#keys button").count() == 2


def test_a_port_gets_every_key_the_right_button_and_a_strokes_start(phone):
    Path("a.c").write_text(r"""#include <dos.h>
    main() { union REGS r; int key = 0, n; char line[9];
        do { r.x.ax = 3; int86(0x33, &r, &r); delay(50); } while (!r.x.bx);
        printf("button %d at %d.", r.x.bx, r.x.cx / 100);
        for (n = 0; n < 3; n++) printf(" %x", bioskey(0));
        printf("\n%s", gets(line) ? "more" : "no more");
        for (n = 0; n < 12; n++) sleep(1); }""")
    tab = phone(build_page(Path.cwd(), "a.c"))
    tab.page.tap("#right-button")
    start, end = tab.place(150, 200), tab.place(550, 200)
    touches(tab, ("Start", start), ("Move", end), ("End",))
    tab.wait_for_text("button 2 at 1.")
    tab.tap_keys("Tab")
    tab.page.select_option("#more-keys", "F2")
    tab.page.tap("#typing")
    tab.compose("q")
    tab.wait_for_text("f09 3c00 1071")
    tab.page.keyboard.press("Control+z")
    tab.press("Enter")
    tab.wait_for_text("no more")
    tab.page.wait_for_selector("#silent")
    tab.page.wait_for_selector("#end")
    press = "new KeyboardEvent('keydown', {code: 'F5', key: 'F5', cancelable: true, bubbles: true})"
    assert tab.page.evaluate(f"document.body.dispatchEvent({press})")  # it is left to the browser


def test_a_wrong_link_is_explained_in_chinese(game, phone):
    tab = phone(game, "?lang=zh&size=6x4&number=x")
    assert "number=x。编号是 0 到 65535" in tab.page.inner_text("#message")
