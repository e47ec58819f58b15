"""The game tree, markup, the explorer, books and handouts."""

TREE = """(;GM[1]SZ[9]KM[6.5]RU[Japanese]PB[Ann]RE[B+R];B[ee];W[cc]
(;B[gc];W[cg]C[Now C3 is alone])(;B[cd]N[The hane];W[dc])(;B[dc]))"""
GAMES = {
    "one.sgf": "(;GM[1]SZ[9]PB[Cho]PW[Lee]DT[1999]RE[B+R];B[ee];W[gg];B[gc];W[cf])",
    "two.sgf": "(;GM[1]SZ[9]PB[Kim]PW[Cho]DT[2004]RE[W+R];B[ee];W[gc];B[cc])",
    "other.sgf": "(;GM[1]SZ[9]PB[Cho]PW[Kim]RE[W+R];B[dd];W[ff])",
}


def open_record(app, text=TREE):
    return app.open_text("tree.sgf", text)


def test_walks_the_tree_explores_a_folder_and_opens_a_game(app):
    folder = app.documents / "masters"
    folder.mkdir()
    for name, text in GAMES.items():
        (folder / name).write_text(text)
    path = open_record(app)
    app.click("Game Tree")
    app.click("Game Tree", "tree")
    app.key("Up", "Right", "Down")
    app.see_point("d7", "white")
    app.key("Up", "ctrl+x")
    app.see_point("c6", "empty")
    app.key("ctrl+v", "Menu")
    app.click_in_menu("Make Main Line")
    assert "(;B[cd]N[The hane];W[dc])(;B[gc];W[cg]C[Now C3 is alone])(;B[dc])" in app.save(path)
    app.key("ctrl+f")
    app.type("ALONE")
    app.key("Return")
    app.see_point("c3", "white")
    app.key("Escape", "ctrl+Page_Up")
    app.see_point("g7", "empty")

    app.click("Explorer")
    app.see("There are no games here yet")
    app.click("Collections")
    app.click_in_menu("Add a Folder…")
    app.choose_file("Add a Collection", folder, "Add")
    app.see("Found in 2 of 3 games")
    app.find("Black G7 2 games: Black won 1, and White 1")
    (folder / "three.sgf").write_text(GAMES["one.sgf"].replace("Lee", "Park"))
    app.see("Found in 3 of 4 games")
    app.click("Cho – Lee", "list item")
    app.see_point("g3", "white")
    first, found = app.cell("e5").box, app.cell("g3").box
    assert found[0] < first[0] and found[1] < first[1], "the stone lies where C7 did"
    app.click("Back to the Game You Came From")
    app.see_point("c7", "white")

    app.click_point("e5")
    app.key("shift+Up", "shift+Left")
    app.see("The pattern from D6 to E5")
    app.see("Found in 4 of 4 games")
    app.drag("a9", "d6")
    app.see("The pattern from A9 to D6")


def test_markup_is_drawn_and_a_line_goes_to_the_book(app):
    path = open_record(app)
    app.key("ctrl+e")
    app.click("More Markup")
    app.click_in_menu("Arrows")
    app.click_point("a1")
    app.click_point("b4")
    app.see_point("a1", "empty, arrow to b4")
    app.key("ctrl+e", "F2")
    app.window("Annotate")
    app.type("Slack")
    app.key("Return")
    app.see("Slack")
    assert "AR[ai:bf]N[Slack]" in app.save(path)

    app.key("ctrl+b")
    app.see("The line is in your book")
    app.key("ctrl+shift+b")
    app.see_point("e5", "empty")
    app.click_point("e5")
    app.click_point("g3")
    app.see("The book has this position turned, so the board turned too")
    app.see_point("c7", "white")

    app.menu("File", "Save a Handout…")
    app.choose_file("Save a Handout", app.documents / "handout.pdf")
    app.see("Saved as “handout.pdf”")
    assert (app.documents / "handout.pdf").read_bytes().startswith(b"%PDF")
