"""Interruptions, bad files and bad disks."""


def test_taking_back_while_the_computer_thinks(app):
    app.new_game("go", white="10")
    app.click_point("d4")
    app.see("White is thinking")
    app.key("ctrl+z")
    app.see_point("d4", "empty")
    app.click_point("q16")
    app.see("White is thinking")
    app.key("ctrl+m")
    board = app.wait_saved(moves=2)["board"]
    assert (board.count("X"), board.count("O"), board.split("/")[3][15]) == (1, 1, "X")


def test_two_computers_resume_paused(app):
    app.new_game("go", black="1", white="2", size=13)
    app.wait_saved(lambda game: game["moves"] >= 2)
    app.kill()
    moves = app.wait_saved()["moves"]

    app.launch()
    app.see("Paused")
    app.see("Computer, level 1")
    app.see("Computer, level 2")
    app.click("Step", "push button")
    app.wait_saved(moves=moves + 1)


def test_a_library_that_cannot_be_written(app):
    app.library.parent.mkdir(parents=True)
    app.library.write_text("a file in the folder's place")
    app.new_game("gomoku")
    app.play("h8")
    app.see("This game is not being saved")
    app.play("h9")

    app.library.unlink()
    app.click("Try Again", "push button")
    app.wait_saved(moves=2)


def test_a_second_launch_opens_its_file(app):
    damaged, whole = app.documents / "damaged.sgf", app.documents / "whole.sgf"
    damaged.write_text("(;GM[1]\nSZ[99];B[aa])")
    whole.write_text("(;GM[1]SZ[9]PB[Shusaku];B[ee];W[cc])")
    app.new_game("gomoku")
    app.play("h8")

    app.launch_again(damaged)
    app.see("Line 2")
    app.click("Close", "push button")
    app.launch_again(whole)
    app.see("Shusaku")
    app.see_point("c7", "white")
    app.wait_saved(variant="gomoku", moves=1)


def test_undo_leaves_an_imported_study_whole(app):
    study = app.library / "study.sgf"
    app.library.mkdir(parents=True)
    study.write_text("Club notes\n(;GM[1]SZ[9]KM[7](;B[aa])(;B[bb])(;B[cc]))")
    app.launch(study)
    app.see_point("a9", "black")
    app.key("ctrl+z", "ctrl+z")
    app.play("e5")
    app.wait_saved(nodes=5)
    app.key("ctrl+z", "ctrl+z")
    app.wait_saved(nodes=4)
    assert study.read_text().startswith("Club notes\n")


def test_a_guessed_encoding_is_corrected(app):
    file = app.documents / "polish.sgf"
    file.write_bytes("(;GM[1]SZ[9]KM[7]PB[Łukasz]PW[Paweł]RE[B+R];B[ee];W[cc])".encode("cp1250"))
    app.launch(file)
    app.click("Check…", "push button")
    app.window("Text Encoding")
    row = app.find("Central European (windows-1250)")
    while not (focus := next(widget for widget in app.widgets() if widget.focused)).name.startswith("Łukasz"):
        app.key("Down")
        app.wait("the focus to move", lambda: not focus.focused)
    assert row.box
    app.key("Return")
    app.see("Paweł")
    app.wait_gone("Check…")
    app.play("g7")
    app.key("ctrl+s")
    app.wait("the file to be saved", lambda: "PW[Paweł]".encode() in file.read_bytes())


def test_closing_one_of_two_windows_keeps_the_edits(app):
    file = app.documents / "game.sgf"
    file.write_text("(;GM[1]SZ[9]KM[7]RE[B+R];B[ee])")
    app.launch(file, file)
    app.wait("two windows", lambda: len(app.windows()) == 2)
    app.play("c3")
    app.key("ctrl+w")
    app.wait("one window", lambda: len(app.windows()) == 1)
    app.see_point("c3", "white")
    app.key("ctrl+s")
    app.wait("the file to be saved", lambda: "W[cg]" in file.read_text())


def test_keys_that_come_too_soon_or_cannot_act(app):
    app.new_game("gomoku")
    app.play("h8 h9")
    app.key("ctrl+t")
    app.window("Take Back")
    app.key("End", "Return")
    app.see("Choose the move to return to")
    app.key("Escape")
    app.see_point("h9", "white")
    app.key("--delay", "0", "alt+Home", "Page_Down", "Down")
    app.see("Clone Ataxx")
