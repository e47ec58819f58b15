"""What each game asks of the window."""

KO = "b5 c5 a4 d4 b3 c3 c4 b4"


def test_renju_asks_before_a_foul(app):
    app.new_game("renju")
    app.play("f8 a1 g8 a3 h6 a5 h7 a7")
    app.see_point("h8", "forbidden")
    app.click_point("h8")
    app.see("Is a Foul")
    app.click("Cancel", "push button")
    app.window("Renju")
    app.wait_saved(moves=8, forbidden=["h8"])

    app.click_point("h8")
    app.click("Play and Lose", "push button")
    app.see("White wins")
    app.wait_saved(moves=9, result="W+")


def test_go_ko_and_taking_back_a_capture(app):
    app.new_game("go", size=5)
    app.play(KO)
    app.see_point("c4", "empty")
    app.click_point("c4")
    app.see(" ko")
    app.key("ctrl+z")
    app.see_point("c4", "black")
    app.see_point("b4", "empty")
    app.wait_saved(moves=7)


def test_go_counting_is_corrected_and_accepted(app):
    app.new_game("go", size=5)
    app.play("c1 d1 c2 d2 c3 d3 c4 d4 c5 d5 b3 a5")
    app.click("Pass", "push button")
    app.wait_saved(moves=13)
    app.key("ctrl+p")
    app.see_point("a5", "dead")
    app.see("White leads by 2.5")

    app.click_point("d3")
    app.see("Black leads by 17.5")
    app.click("Accept", "push button")
    app.see("Black wins by 17.5")
    app.wait_saved(result="B+17.5")


def test_ataxx_clones_jumps_and_flips(app):
    app.new_game("ataxx")
    app.play("b7")
    app.click_point("g7")
    app.click_point("e7")
    app.see_point("g7", "empty")
    app.play("c7")
    app.play("d7")
    app.see_point("c7", "white")
    assert app.wait_saved(moves=4)["board"].startswith("XXOOO../")


def test_filling_the_rest_once_a_side_is_shut_in(app):
    path = app.documents / "ending.fen"
    path.write_text("ox6/xx6/8/8/8/8/7x/6o1 x 0 1")
    app.launch(path)
    app.click_point("a6")
    app.see("White to move")
    assert not app.look_for("Fill the Rest", "push button")
    app.play("f1")
    app.play("g2")
    app.click("Fill the Rest", "push button")
    app.wait_saved(result="B+62")


def test_resigning_and_agreeing_a_draw(app):
    app.new_game("gomoku")
    app.play("h8")
    app.menu("Game", "Resign…")
    app.click("Resign", "push button")
    app.see("By resignation")
    app.wait_saved(result="B+R")

    app.click("Play Again", "push button")
    app.see_point("h8", "empty")
    app.play("a1")
    app.menu("Game", "Agree a Draw…")
    app.click("Agree", "push button")
    app.wait_saved(result="0")


def test_swap2_against_the_computer(app):
    app.launch("--new", "gomoku", "--black", "2", "--white", "human", "--option", "opening=swap2")
    app.see("Choose a colour")
    app.wait_saved(moves=3)
    app.click("Choose", "push button")
    app.choose("Play Black")
    app.see("White played")
    app.wait_saved(moves=4, to_move="black")
    app.key("ctrl+z")
    app.see("Choose a colour")


TARAGUCHI = ("--new", "renju", "--black", "human", "--white", "human", "--option", "opening=taraguchi-10")


def test_taraguchi_by_pointer(app):
    app.launch(*TARAGUCHI)
    app.click_point("a1")
    app.see("The first stone goes in the centre")
    app.play("h8")
    app.see("White may swap")
    app.click("Swap", "push button")
    app.see("Colours swapped")
    app.play("h9 h7 h6")
    app.see("Black may swap")
    app.play("i8")
    app.click("Swap", "push button")
    app.play("g8")
    app.wait_saved(moves=6, swaps=[1, 5], offers=[], opening_name="D8 Shōgetsu (Pine Moon)")

    app.key("ctrl+z", "ctrl+z", "ctrl+z")
    app.click("Swap", "push button")
    app.wait_gone("Offer Ten", "push button")
    app.play("g7")
    app.wait_saved(moves=5, swaps=[1, 4])

    app.key("ctrl+z", "ctrl+z")
    app.click("Offer Ten", "push button")
    app.click_point("i8")
    app.wait("a letter", lambda: "offer A" in app.cell("i8").name)
    app.click_point("g7")
    app.see("The four stones are symmetric")
    for point in "i9 j8 j9 i10 j10 k8 k9 k10 h10".split():
        app.click_point(point)
    app.see("White keeps one fifth move")
    app.click_point("a1")
    app.see("Keep one of the lettered stones")
    app.play("k10 g8")
    app.wait_saved(lambda game: len(game["offers"]) == 10, moves=6, swaps=[1], last_move="g8")


def test_taraguchi_by_keyboard_with_a_kill(app):
    def enter(points):
        for point in points.split():
            app.type(point)
            app.key("Return")

    app.launch(*TARAGUCHI)
    enter("h8 i9")
    app.see("Black may swap")
    app.key("alt+s")
    enter("j7 h7")
    app.find("Offer Ten", "push button")
    app.key("alt+t")
    app.see("10 fifth moves to offer")
    enter("a1 a2 a3")
    app.wait_saved(offers=["a1", "a2", "a3"])
    app.kill()

    app.launch()
    app.see("7 fifth moves to offer")
    enter("a4 a5 a6 a7 a8 a9 a10 a4 i8")
    app.see_point("a4", "black stone")
    app.wait_saved(moves=6, swaps=[2], last_move="i8")


def test_a_number_against_the_computer(app):
    app.launch("--new", "renju", "--black", "human", "--white", "1", "--option", "opening=yamaguchi")
    app.play("h8 h9 i9")
    app.click("Number", "push button")
    app.choose("2 offers")
    app.see("Colours swapped: You play White")
    app.type("g7")
    app.key("Return")
    app.see("White keeps one fifth move")
    app.wait_saved(lambda game: len(game["offers"]) == 2, swaps=[3])
