"""Studying somebody else's file, and playing on the clock."""

import re

RECORD = """(;GM[1]SZ[9]KM[6.5]PB[Ann <b>&amp;]BR[3k]PW[Bo]RE[B+R]ZZ[kept]
;B[ee];W[cc]C[<i>Two</i> ways](;B[gc];W[cg])(;B[cd]))"""


def open_record(app, text=RECORD, name="lesson <b>.sgf"):
    return app.open_text(name, text)


def test_variations_are_made_promoted_deleted_and_undone(app):
    path = open_record(app)
    app.see("Ann <b>&amp; (3k)")
    app.key("Page_Up", "alt+Down")
    app.see_point("c6", "black")
    app.click("Delete Variation")
    app.see_point("c6", "empty")
    app.key("ctrl+z")
    app.see_point("c6", "black")

    app.key("Page_Up")
    app.see_point("c6", "empty")
    app.click_point("g3")
    app.see("Move 3 of a variation")
    app.click("Make Main Line")
    app.wait_gone("Make Main Line")
    assert path.read_text() == RECORD
    text = app.save(path)
    assert "(;B[gg])(;B[gc];W[cg])(;B[cd])" in text and "ZZ[kept]" in text and "C[<i>Two</i> ways]" in text


def test_edits_survive_a_crash_and_closing_asks(app):
    path = open_record(app)
    app.key("ctrl+e")
    app.click("Triangles")
    app.click_point("e5")
    app.click("Place White Stones")
    app.click_point("a1")
    app.see_point("a1", "white")
    app.key("Escape", "ctrl+k")
    app.type("a [note]")
    drafts = app.home / ".var/app" / app.app_id / ".local/state/stoneware/drafts"
    app.wait("the draft", lambda: any("a [note\\]" in draft.read_text() for draft in drafts.glob("*.sgf")))

    app.kill()
    app.launch(path)
    app.see_point("a1", "white")
    app.key("ctrl+w")
    app.click("Cancel", "push button")
    app.see_point("a1", "white")
    text = app.save(path)
    assert "TR[ee]" in text and "AW[ai]" in text and "C[a [note\\]]" in text


def test_a_copied_game_can_be_pasted_and_played_on(app):
    open_record(app)
    app.key("ctrl+c", "alt+Home")
    app.find("Gomoku", "push button")
    app.key("ctrl+v")
    app.see_point("c3", "white")
    app.key("Page_Up", "Page_Up", "ctrl+Return")
    app.click(re.compile("^(Play|Start)"), "push button")
    app.see("Computer, level")
    app.click_point("a1")
    assert app.wait_saved(moves=4, result=None)["board"].split("/")[-1][0] == "X"


def test_a_copied_position_is_pasted_with_its_rules(app):
    open_record(app, "(;GM[4]SZ[15]RU[Renju];B[hh];W[ii];B[gg])")
    app.key("Page_Up", "ctrl+shift+c")
    app.see("Copied as a picture")
    app.key("alt+Home")
    app.find("Gomoku", "push button")
    app.key("ctrl+v")
    app.see_point("i7", "white")
    app.click_point("a1")
    app.wait_saved(variant="renju", moves=3)


def test_an_unsure_variant_is_switched_in_one_click(app):
    app.library.mkdir(parents=True)
    path = app.library / "unsure.sgf"
    path.write_text("(;GM[1]SZ[15];B[hh];W[hg];B[ig];W[gi];B[ii];W[ih])")
    app.launch(path)
    app.window("Renju · unsure.sgf")
    app.click("Read as Go")
    app.wait_saved(variant="go", moves=6, warnings=[])
    app.click("Undo", "label")
    app.wait_saved(variant="renju", moves=6, warnings=[])


def test_a_dropped_file_opens(app):
    path = app.documents / "dropped <b>.sgf"
    path.write_text(RECORD)
    app.launch()
    app.drop(path, app.find("Gomoku", "push button"))
    app.window(f"Go · {path.name}")


def test_a_clock_comes_back_paused_and_runs_out(app):
    app.launch("--new", "gomoku", "--white", "human", "--clock", "fischer:600+5")
    app.play("h8")
    app.wait_saved(moves=1)
    app.quit()
    app.launch()
    app.see("Paused, with White to move")
    app.click("Resume Play")
    app.find("White to move")

    app.launch_again("--new", "gomoku", "--white", "human", "--clock", "absolute:1")
    app.see("0:01")
    app.play("h8")
    app.see("Black wins")


def test_all_markup_shows(app):
    path = app.documents / "markup.sgf"
    marks = "N[The <key> point]BM[2]GB[1]AR[gg:gc]LN[bb:bh][aa:zz]TB[hh:ih]TW[aa]"
    path.write_text(f"(;GM[1]SZ[9];B[ee];W[cc]{marks})")
    app.launch(path)
    app.see("The <key> point · A very bad move · Good for Black")
    told = {point: app.cell(point).name for point in ("g3", "b8", "j2", "a9")}
    assert told == {
        "g3": "G3, empty, arrow to G7",
        "b8": "B8, empty, line to B2",
        "j2": "J2, empty, Black’s territory",
        "a9": "A9, empty, White’s territory",
    }
