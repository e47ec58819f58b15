"""A newcomer's way from the first launch through a course to a game."""


def answer(app, point):
    app.key(*point, "Return")


def test_a_course_by_keyboard(app):
    app.launch()
    app.click("Learn Go")
    app.see("Put a stone on the ringed point")
    app.see("Ringed: D4")
    answer(app, "d4")
    app.wait("the verdict", lambda: app.find("Next", "push button").description.startswith("Well done!"))
    app.key("Return")
    app.see("Step 2 of")
    app.key("alt+s")
    app.see("The marked stone has just one")
    app.see("Marked: D4")
    answer(app, "a1")
    app.see_point("d3", "white")
    app.key("Return")
    app.see_point("a1", "empty")
    answer(app, "d3")
    app.see_point("d4", "empty")

    app.quit()
    app.launch()
    app.see("2 of 48 steps done")
    app.click("Learn Go")
    app.see("Step 4 of")
    app.click("Liberties", "label")
    app.see("Step 2 of")
    assert not app.saved_games()


def test_each_person_has_their_own_level_and_progress(app):
    app.launch()
    app.click("Club Player")
    app.wait_gone("Club Player")
    app.click("Learn Ataxx")
    app.click_point("b6")
    app.click("Start Page")
    app.see("1 of 16 steps done")

    app.click("Who Is Playing")
    app.choose("Add a Player…")
    app.window("Add a Player")
    app.type("Zoe <b>")
    app.key("Return")
    app.see("Hello, Zoe <b>")
    app.see("16 short steps")
    app.click("I’m New")
    app.click("Go", "push button")
    app.see("White: Computer, level 1")
    app.see("9×9")
    app.click("Start Page")

    app.click("Who Is Playing")
    app.choose("Guest")
    app.see("1 of 16 steps done")
    app.click("Go", "push button")
    app.see("White: Computer, level 6")
    app.see("19×19")


def test_the_end_card_explains_the_count(app):
    app.new_game("go", size="5")
    app.play("c1 d1 c2 d2 c3 d3 c4 d4 c5 d5")
    app.key("ctrl+p", "ctrl+p")
    app.click("Accept")
    app.see("Black: 10 territory + 5 stones = 15")
    app.see("White: 5 territory + 5 stones + 7.5 komi = 17.5")
    app.click("Play Again")
    app.see_point("c1", "empty")
