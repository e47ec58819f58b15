"""The coach in the window, with the built-in engines."""

import re

# Black has an open three after move 7, and plays in a corner; White then wins with its own.
THROWN_AWAY = """(;GM[4]SZ[15]RU[freestyle]PB[Ann]PW[Bo]RE[W+]
;B[hh];W[hi];B[gg];W[gi];B[ff];W[fi];B[aa]C[My own words];W[ii];B[ji];W[ei])"""
BLUNDER = re.compile(r"^Blunder\. Misses a.* win.* Better: (E11|I7)\.$")


def review(app):
    app.click("Review Game")
    app.find("Learn From Your Mistakes", "push button")


def test_review_jump_to_a_blunder_and_retry_it(app):
    path = app.documents / "lost.sgf"
    path.write_text(THROWN_AWAY)
    app.launch(path)
    review(app)
    app.click(re.compile(r"\. Move 7\b"), "push button")
    app.find(BLUNDER)
    app.see_point("i7", "empty")
    app.key("End", "F7")
    app.find(BLUNDER)

    app.key("ctrl+shift+l")
    app.find("Show Answer")
    while not app.look_for(re.compile("move 7 was A15")):
        step = app.see("In the game, move").name
        if "move 7 " not in step:
            app.click("Skip")
            app.wait_gone(step)
    app.click_point("o1")
    app.see("Not O1.")
    app.click("Try Again")
    app.see_point("o1", "empty")
    app.click("Hint", times=2)
    app.see("one of the ringed points")
    app.click_point("i7")
    app.find(re.compile("^(Yes, that is the best move|Good: that is about as strong as)"))
    app.key("Escape")

    app.find("Learn From Your Mistakes", "push button")
    assert path.read_text() == THROWN_AWAY
    app.key("ctrl+s")
    app.see("Saved as")
    assert "C[My own words\n\nBlunder. Misses a" in path.read_text()
    app.quit()
    app.launch(path)
    app.find(re.compile(r"\. Move 7\b"), "push button")
    assert not app.look_for("Cancel Review")


def test_lose_a_game_and_learn_its_first_lesson(app):
    app.new_game("gomoku", white="6", size="9")
    for point in "a1 i1 a9 i9 c1 g1 c9 g9 a3 i3 a7 i7".split():
        if "empty" in app.cell(point).name.lower() and not app.look_for("Play Again"):
            app.play(point)
            app.find(re.compile("^(Black to move|The computer wins)"))
    app.see("The computer wins")
    app.click("See What to Learn")
    app.find("Lessons for Black")
    assert not app.look_for("Lessons for White")
    saved = app.wait("the review", lambda: "lesson=1" in (text := app.saved_games()[0].read_text()) and text)

    better = app.find(re.compile(r"^\w+\. .*Better: \w+\.$"), "label").name.split()[-1][:-1]
    app.click("Show Me")
    app.see("White plays")
    app.key("End", "Home")
    app.see("Show Me · 1 of")
    app.click_point(own := next(p for p in ("b5", "h5", "e2", "e8") if "empty" in app.cell(p).name.lower()))
    app.see(f"{own.upper()}: ")
    app.key("ctrl+z")
    app.see_point(own, "empty")

    app.click("Try It Yourself")
    app.see("Find a better move for Black")
    app.click_point(better)
    app.see("Yes, that is the best move")
    app.click("Done")
    app.find("Lessons for Black")
    assert app.saved_games()[0].read_text() == saved


def test_a_hint_and_live_analysis_during_play(app):
    app.new_game("gomoku")
    app.play("h8 a1 i8 a2 j8 a4 k8 g8")
    assert "SWHELPED" not in app.saved_games()[0].read_text()
    app.key("ctrl+h")
    app.see("One stone wins the game right now")
    app.click("Hint", "push button")
    app.see("Ringed:")
    app.key("ctrl+h")
    app.see("Hint: L8")
    app.wait("the note of help", lambda: "SWHELPED" in app.saved_games()[0].read_text())
    app.click("Live Analysis")
    app.see("Win in 1")
    app.see("resting")


def test_a_blunder_can_be_taken_back(app):
    app.set_preference("warn-of-blunders", "true")
    app.new_game("gomoku")
    app.play("h8 h7 g9 g7 f10 f7 a1")
    app.see("A1 is a blunder.")
    app.click("Take Back", "push button")
    app.see_point("a1", "empty")
    app.wait_saved(moves=6)
