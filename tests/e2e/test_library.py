"""The library, collections, game information, exports and the Automatic level."""

import os

ODD_NAME = '<b>"Ann"</b> & ../]'


def game(black, move="ee", result="B+R", more=""):
    return f"(;GM[1]SZ[9]KM[7]PB[{black.replace(']', chr(92) + ']')}]PW[Bo]RE[{result}]{more};B[{move}])"


def wait_files(app, count):
    app.wait(f"{count} games in the library", lambda: len(app.saved_games()) == count)


def test_import_search_delete_export(app):
    source, target = app.documents / "in", app.documents / "out"
    (source / "deep").mkdir(parents=True)
    target.mkdir()
    (source / "deep/loop").symlink_to(source)
    (source / "a.sgf").write_text(game(ODD_NAME))
    (source / "copy.sgf").write_text(game(ODD_NAME))
    (source / os.fsdecode(b"deep/\xc6\xe5\xc6\xd7.sgf")).write_text(game("Cy", "cc") + game("Di", "dd", "0"))
    (source / "<i>big.sgf").write_text("(;GM[1]SZ[99];B[aa])")

    app.launch()
    app.click("Library", "push button")
    app.click("Import Folder…", "push button")
    app.choose_file("Import a Folder", source, "Import")
    app.see("3 games imported")
    app.see("1 game was already in the library.\n1 file could not be read.")
    app.key("Return")
    app.window("Library")

    app.type("<b>")
    app.see("1 of 3 games")
    app.find(f"{ODD_NAME} vs Bo", "list item")
    app.key("Down", "Delete")
    wait_files(app, 2)
    app.see("No Games Match")
    app.click("Undo", "push button")
    wait_files(app, 3)

    app.key("ctrl+f", "Escape")
    app.find("3 games")
    app.key("Down", "ctrl+a", "space")
    app.see("2 selected")
    app.key("Delete")
    app.see("2 games deleted")
    wait_files(app, 1)
    app.key("ctrl+z")
    app.find("3 games")

    app.click("Library Menu")
    app.choose("Export All…")
    app.choose_file("Export to a Folder", target, "Export")
    app.see("3 games exported")
    app.key("Escape")
    assert {app.show(path)["black_player"] for path in target.iterdir()} == {ODD_NAME, "Cy", "Di"}

    app.window("Library")
    app.click("Cy vs Bo", "list item")
    app.see_point("c7", "black")


def test_a_collection_its_information_and_an_export(app):
    file, picture = app.documents / "many.sgf", app.documents / "game.svg"
    file.write_text(game("Cy") + game("Di", "cc", more="BR[5d]").replace("KM[7]", ""))
    app.launch(file)
    app.window("Games in This File")
    app.click("Di (5d) vs Bo", "list item")
    app.see_point("c7", "black")

    app.see("Komi 7.5 (a guess)")
    app.key("ctrl+i")
    app.window("Game Information")
    app.type(ODD_NAME)
    app.key("Return")
    app.see(f"{ODD_NAME} (5d)")

    app.key("ctrl+shift+e")
    app.window("Export")
    app.key("alt+f", "End", "Up", "Return")
    app.find("Preview")
    app.key("alt+s")
    app.choose_file("Export to a File", picture)
    app.see("Saved as “game.svg”")
    assert picture.read_text().rstrip().endswith("</svg>") and "<b>" not in picture.read_text()

    app.key("ctrl+z")
    app.see("Di (5d)")


def test_the_automatic_level_follows_results(app):
    app.set_preference("new-game-choices", "{'gomoku': {'white': 'automatic', 'clock': 'fischer:300+5'}}")
    app.library.mkdir(parents=True)
    for number, extra in enumerate(["", "SWHELPED[1]"]):
        (app.library / f"{number}.sgf").write_text(
            f"(;GM[4]SZ[15]SWFORMAT[1]SWVARIANT[gomoku]SWID[{number}]SWSEAT[human:][{6 + 3 * number}:]"
            f"PB[Ann]DT[2020-01-01]RE[B+R]{extra};B[hh])"
        )
    app.launch()
    app.see("Automatic · Timed")
    app.key("ctrl+n")
    app.window("New Game")
    app.key("alt+n")
    app.type("Ann")
    app.key("Return")
    app.see("Computer, level 5")
    app.click_point("h8")
    app.wait_saved(black_player="Ann", moves=2)
    assert "TM[300]" in app.saved_games()[0].read_text()

    app.menu("Game", "Resign…")
    app.click("Resign", "push button")
    app.wait_saved(result="W+R")
    app.key("ctrl+shift+n")
    app.see("Black: Computer, level 4")

    app.key("ctrl+l")
    app.see("With help")
    app.click("Statistics", "push button")
    app.see("2 wins · 1 loss")
    app.see("Automatic Level in Gomoku: 4")
    app.key("Escape")
    app.window("Library")


def test_quick_deletions_are_undone_from_the_keyboard(app):
    app.library.mkdir(parents=True)
    for number in range(8):
        (app.library / f"{number}.sgf").write_text(f"(;GM[1]SZ[9]KM[7]PB[Player {number}];B[ee])")
    app.animations()
    app.launch()
    app.key("ctrl+l")
    app.see("8 games")
    app.key("Down", "Delete")
    for left in (7, 6, 5):
        app.see(f"{left} games")
        app.key("Delete")
    for left in (4, 5, 6, 7):
        app.see(f"{left} games")
        app.key("ctrl+z")
    app.see("8 games")
    app.key("Escape")
    app.see("Recent Games")
