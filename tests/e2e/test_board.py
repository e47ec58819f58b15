"""What only a real pointer and keyboard can show of the board."""

import re

from driver import xdotool


def double_click_across_border(app, point):
    """The hand slips from the right of the point onto its neighbour."""
    cell = app.cell(point)
    app.point_at(cell)
    half = cell.box[2] // 2
    slip = ["mousemove_relative", half - 4, 0, "click", 1, "sleep", 0.1, "mousemove_relative", 8, 0]
    xdotool(*slip, "click", 1)


def test_double_click_plays_once(app):
    app.new_game("gomoku")
    double_click_across_border(app, "H8")
    app.type("a1\n")
    game = app.wait_saved(lambda game: game["board"].split("/")[-1][0] != ".")
    assert game["moves"] == 2 and game["board"].split("/")[7] == ".......X......."


def test_double_click_plays_once_around_a_reply(app):
    app.new_game("go", white="1", size="9")
    double_click_across_border(app, "E5")
    app.wait_saved(moves=2)
    app.quit()
    assert app.show(app.saved_games()[0])["moves"] == 2


def test_stones_move_by_drag_and_keys(app):
    app.new_game("ataxx")
    app.point_at(app.cell("G1"))
    xdotool("mousedown", 1)
    app.point_at(app.cell("E3"))
    xdotool("mouseup", 1)
    app.type("a1a3\n")
    app.key("Up", "Up", "Up", "Up", "space", "Right", "Right", "Return")
    app.wait_saved(board="..X...O/......./......./......./O...X../......./.......")


def test_typing_reaches_the_board_from_elsewhere(app):
    app.new_game("gomoku")
    app.type("h8\n")
    app.click("Start")
    app.click("H8")
    app.type("9,9\n")
    app.wait_saved(moves=2, last_move="i9")


def test_keys_reach_the_board_after_a_menu_or_the_move_list(app):
    app.new_game("gomoku")
    for point, row in (("h8", "Number All Moves"), ("i9", "Rotate the Board")):
        app.click("Main Menu")
        app.click_in_menu("View")
        app.click_in_menu(row)
        app.wait_gone(row)
        app.type(point + "\n")
        app.see_point(point, "stone")
    app.click(re.compile("^Move 1"))
    app.see_point("i9", "empty")
    app.click("Last Move")
    app.type("a1\n")
    app.see_point("a1", "black stone")
