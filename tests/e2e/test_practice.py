"""Puzzles, other people's problems, and one's own mistakes."""

import re

PROBLEM = """(;GM[1]SZ[9]AB[af][bf][cf][df][ef][eg][eh][ei]AW[ag][bg][cg][dg][ah][bh][ch][dh][di]
C[Black to kill](;B[bi]C[Correct. A secret])(;B[ci];W[bi]C[Wrong]))"""


def type_moves(app, moves):
    for move in moves.split():
        app.key(*move, "Return")


def tab_to(app, name, role):
    for _ in range(40):
        if app.find(name, role).focused:
            return
        app.key("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_mistake_comes_back_by_keyboard_alone(app):
    app.launch("--new", "gomoku", "--black", "human", "--white", "human")
    type_moves(app, "h8 h7 g9 g7 f10 f7 a15 i7 j7 e7")
    tab_to(app, "See What to Learn", "push button")
    app.key("Return")
    app.find("Puzzles on This")
    app.quit()

    app.launch()
    app.see("due to be tried again")
    tab_to(app, "Practice", "list item")
    app.key("Return")
    while "move 7 " not in (step := app.see("In the game, move").name):
        app.key("alt+s")
        app.wait_gone(step)
    app.find("Open the Game")
    type_moves(app, "i7")
    app.see("The move in the game was A15")
    app.key("Return")
    app.wait_gone(re.compile("The move in the game was A15"))


def test_a_problem_hides_its_answer_until_it_is_studied(app):
    path = app.documents / "problem.sgf"
    path.write_text(PROBLEM)
    app.launch(path)
    app.see("Black to kill")
    app.see_point("b1", "empty")
    app.key("End")
    assert not re.search(r"Correct|secret|Wrong|next move|B1\b(?!, empty)", app.tree())
    app.click_point("c1")
    app.see_point("b1", "white")
    app.click("Try Again")
    app.click_point("b1")
    app.see("A secret")
    app.click("Study the File")
    app.find("Review Game")
    assert path.read_text() == PROBLEM
