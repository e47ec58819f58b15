"""From the first launch to a reviewed game, as a new player would get there."""


def stones(game):
    return game["board"].count("X"), game["board"].count("O")


def play_and_take_back(app):
    app.launch()
    app.click("Gomoku", "push button")
    app.click_point("h8", times=2)
    assert stones(app.wait_saved(variant="gomoku", moves=2)) == (1, 1)

    app.see("Black to move")
    app.key("a", "1", "Return")
    app.wait_saved(moves=4)
    app.see("Black to move")
    app.key("Up", "space")
    longest = app.wait_saved(moves=6)
    app.see_point("a2", "black")

    app.key("ctrl+z")
    app.wait_saved(moves=4)
    app.see_point("a2", "empty")
    app.key("ctrl+shift+z")
    app.wait_saved(moves=6, board=longest["board"])

    app.menu("Game", "Take Back…")
    app.window("Take Back")
    app.click("4", "label")
    app.see("2 moves are taken back")
    app.click("Take Back", "push button")
    return app.wait_saved(moves=4)


def save(app, path):
    app.window("Gomoku")
    app.key("ctrl+s")
    app.click("Black’s Name", "text")
    app.type("Ada [1] <b>")
    app.click("Save…", "push button")
    app.choose_file("Save as SGF", path)
    app.see(f"Saved as “{path.name}”")
    return app.show(path)


def browse(app):
    app.see_point("a1", "black")
    app.click("H8", "label")
    app.see_point("a1", "empty")
    app.see_point("h8", "black")
    app.click("First Move")
    app.see_point("h8", "empty")
    app.key("Page_Down", "Page_Down", "Page_Down")
    app.see_point("a1", "black")
    app.scroll(app.cell("h8"), -2)
    app.see_point("a1", "empty")
    app.key("End")
    app.see_point("a1", "black")


def replay(app):
    app.key("ctrl+r")
    app.window("Replay")
    app.find("Move 4 of 4")
    app.click("Back to the First Move of the Range")
    app.wait_gone("Move 4 of 4")
    app.key("Escape")
    app.window("Gomoku · my game.sgf")


def test_play_save_open_review_and_resume(app):
    played = play_and_take_back(app)
    path = app.documents / "my game.sgf"
    saved = save(app, path)
    assert (saved["board"], saved["black_player"]) == (played["board"], "Ada [1] <b>")

    app.click("Start Page")
    app.find("Open…", "push button").activate()
    app.choose_file("Open Game", path)
    content = path.read_bytes()
    app.see("Ada [1] <b>")
    browse(app)
    replay(app)

    app.kill()
    app.launch()
    app.see("Computer, level 1")
    app.see_point("a1", "black")
    app.click_point("o15")
    assert stones(app.wait_saved(moves=6)) == (3, 3)
    assert len(app.saved_games()) == 1
    assert path.read_bytes() == content
