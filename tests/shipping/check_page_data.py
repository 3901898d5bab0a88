"""A page loses nothing that was stored."""

import base64
import json
import shutil
from datetime import date
from pathlib import Path

from helpers import DATA, chase_keys, shows, winning_keys
from shipping.conftest import KEEPER
from shipping.pages import LINK, PHONE, Tab, build_page, showing

from retro_maze.maze import make_chase
from retro_maze.maze.daily import daily_chase_depth, daily_recipe

LONG_WAY = winning_keys(30, 26, 1)
BACKUP = DATA / "page-backup-1" / "rec-data.json"


def store_name(tab, name):
    tab.type(f"1\n{name}\n")
    tab.wait_for_text(f"[{name}]")


def load(tab, file):
    tab.page.click("#show-more")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.click("#load-data")
    chooser.value.set_files(file)


def test_continue_goes_on_from_where_another_tab_stopped(game, browser):
    profile = browser()
    first = Tab(profile, game, "?size=30x26&number=1").started()
    first.press(*LONG_WAY[:3], "Esc")
    first.wait_for(showing("Continue"))
    second = Tab(profile, game).started()
    second.press("Enter", "Enter", *LONG_WAY[3:20], "Esc")
    second.wait_for(showing("Continue"))
    first.page.wait_for_timeout(1000)
    first.press("Enter", *LONG_WAY[20:])
    first.wait_for(showing("Win!"))


def test_records_go_with_the_program_and_not_with_its_path(keeper, browser):
    profile, copy = browser(), Path(shutil.copy(keeper, "rec (1).html"))
    store_name(Tab(profile, keeper).started(), "Ann")
    Tab(profile, copy).started().wait_for_text("[Ann]")
    Path("rec.c").write_text(KEEPER.replace("choice: ", "other: "))
    other = Tab(profile, build_page(Path.cwd(), "rec.c")).started()
    other.wait_for_text("[nobody] other")
    store_name(other, "Bob")
    Path("rec.c").write_text(KEEPER.replace("choice: ", "mended: "))
    Tab(profile, build_page(Path.cwd(), "rec.c")).started().wait_for_text("[Bob] mended")
    Tab(profile, keeper).started().wait_for_text("[Ann]")


def test_what_an_earlier_page_stored_under_its_path_opens(keeper, browser):
    profile, key = browser(), "`retro-maze ${JSON.stringify(location.pathname)} REC.TXT`"
    tab = Tab(profile, keeper, before=f"localStorage[{key}] ??= 'Old'").started()
    tab.wait_for_text("[Old]")
    Tab(profile, Path(shutil.copy(keeper, "moved.html"))).started().wait_for_text("[Old]")


def test_data_is_saved_as_one_file_and_loaded_elsewhere(keeper, game, browser):
    tab = Tab(browser(), keeper).started()
    store_name(tab, "Ann")
    tab.page.click("#show-more")
    with tab.page.expect_download() as download:
        tab.page.click("#save-data")
    assert json.loads(Path(download.value.path()).read_text()) == json.loads(BACKUP.read_text())

    tab = Tab(browser(), keeper).started()
    store_name(tab, "Bob")
    Path("bad.json").write_text(BACKUP.read_text().replace("REC.TXT", "../lib/x.py"))
    load(tab, "bad.json")
    assert "not made by Save my data" in tab.page.wait_for_selector("#message").inner_text()
    tab.page.once("dialog", lambda question: question.accept())
    with tab.page.expect_navigation():
        load(tab, BACKUP)
    tab.started().wait_for_text("[Ann]")

    tab = Tab(browser(), game).started()
    load(tab, BACKUP)
    assert "another program's" in tab.page.wait_for_selector("#message").inner_text()


def test_with_storage_full_play_goes_on_and_no_rank_is_claimed(game, browser):
    refusal = "Storage.prototype.setItem = () => { throw new DOMException('full'); }"
    tab = Tab(browser(), game, LINK, refusal).started()
    tab.press(*winning_keys())
    tab.wait_for(showing("cannot be saved"))
    assert "is not saved" in tab.page.inner_text("#message")


def test_a_link_asks_before_it_replaces_the_unfinished_round(game, browser):
    profile = browser()
    first = Tab(profile, game, "?size=30x26&number=1").started()
    first.press(*LONG_WAY[:3], "Esc")
    first.wait_for(showing("Continue"))
    first.page.close()
    tab = Tab(profile, game, LINK).started()
    tab.wait_for(showing("The link's maze?"))
    tab.press("Enter")
    tab.wait_for(showing("30x26 #1"))


def test_a_reload_keeps_a_change_to_what_the_link_set(game, browser):
    tab = Tab(browser(), game, "?player=Ann&lang=zh").started()
    tab.wait_for(showing("按 Enter 开始"))
    tab.press("l", "Enter", "Up", "Enter", *"Bob", "Enter")
    tab.wait_for(lambda pixels: shows("Best results", pixels) and shows("Bob", pixels))
    tab.page.reload()
    tab.started().press("Enter")
    tab.wait_for(lambda pixels: shows("Best results", pixels) and shows("Bob", pixels))


def test_two_tabs_lose_no_result(game, browser):
    profile = browser()
    tabs = [Tab(profile, game, f"?size=6x4&number={number}").started() for number in (1001, 1002)]
    for tab, number in zip(tabs, (1001, 1002), strict=True):
        tab.press(*winning_keys(6, 4, number))
        tab.wait_for(showing("at 6x4"))
    tabs[0].press("Esc", "Up", "Up", "Enter")
    tabs[0].wait_for(lambda pixels: shows("1001", pixels) and shows("1002", pixels))


def test_the_days_result_is_copied(game, browser):
    day, context = date.today(), browser()
    moves = chase_keys(make_chase(daily_recipe(day).number, daily_chase_depth(day)))
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab = Tab(context, game).started()
    tab.press("Enter", *["Down"] * 4, "Enter", "Right", "Enter", *moves)
    tab.wait_for(showing("Win!"))
    tab.press("Enter")
    tab.page.click("text=Copy result")
    tab.page.wait_for_selector("text=Copied")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Maze Adventure {day}: Minotaur {len(moves)} moves"


def stored_moves(tab):
    return json.loads(tab.page.evaluate("""localStorage['retro-maze "" game.json']"""))["moves"]


def test_two_tabs_inside_a_round_set_nothing_back(game, browser):
    profile = browser()
    first = Tab(profile, game, "?size=30x26&number=1").started()
    first.press(*LONG_WAY[:5])
    second = Tab(profile, game).started()
    second.press("Enter", "Enter", *LONG_WAY[5:15], "l")
    first.wait_for(showing("Taken up"))
    first.page.wait_for_timeout(6000)
    assert len(stored_moves(first)) == 15
    first.press("m", *LONG_WAY[15:])
    first.wait_for(showing("Win!"))
    second.wait_for(showing("另一个窗口里结束"))
    settings = json.loads(first.page.evaluate("""localStorage['retro-maze "" settings.json']"""))
    assert (settings["language"], settings["muted"]) == ("zh", True)


def test_a_backup_is_checked_named_and_said_to_be_loaded(game, browser):
    tab, asked = Tab(browser(), game, "?size=30x26&number=1").started(), []
    tab.press(*LONG_WAY[:3], "Esc")
    tab.wait_for(showing("Continue"))
    tab.page.on("dialog", lambda question: (asked.append(question.message), question.accept()))
    good = (DATA / "format-1" / "game.json").read_bytes()
    for name, data in ("bad", good[:40]), ("good", good):
        files = {"game.json": base64.b64encode(data).decode()}
        Path(f"{name}.json").write_text(json.dumps({"version": 1, "program": "", "files": files}))
    load(tab, "bad.json")
    tab.page.wait_for_selector("text=damaged: the unfinished maze")
    assert len(stored_moves(tab)) == 3 and not asked
    with tab.page.expect_navigation():
        load(tab, "good.json")
    tab.started().page.wait_for_selector("text=has been loaded")
    assert "the unfinished maze" in asked[0] and stored_moves(tab) == json.loads(good)["moves"]


def test_an_empty_folder_outlasts_a_reload(browser):
    Path("d.c").write_text(
        r"""main() { if (!mkdir("A")) mkdir("A\\B"), rename("A", "C"), mkdir("A"), puts("made");
            else puts(fopen("C\\B\\X", "w") && fopen("A\\Y", "w") ? "saved" : "lost"); getch(); }"""
    )
    tab = Tab(browser(), build_page(Path.cwd(), "d.c")).started()
    tab.wait_for_text("made")
    tab.page.reload()
    tab.started().wait_for_text("saved")


def test_a_double_tap_agrees_to_no_loss(game, browser):
    phone = browser(viewport={"width": 390, "height": 750}, **PHONE)
    tab = Tab(phone, game, LINK).started()
    tab.press("Down", "Esc", "Down")
    box = tab.page.wait_for_selector("#keys >> text=Go").bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.page.wait_for_selector("#keys >> text=Yes")
    tab.page.wait_for_timeout(1000)
    assert shows("will be lost", tab.pixels())
    tab.page.tap("#keys >> text=Yes")
    tab.wait_for(showing("30x26"))
