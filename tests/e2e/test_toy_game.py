"""The toy of tests/games/reversi, in programs that differ from ours by one line of the registry."""

import json
import re
import subprocess

START = "....../....../..OX../..XO../....../......"
# As another program would write it: no set-up, and none of our properties.
FOREIGN = "(;GM[2]SZ[6];B[cb];W[bb])"
NO_PROTOCOL = "Reversi has no protocol for talking to other programs"


def write(app, text):
    path = app.documents / "game.sgf"
    path.write_text(text)
    return path


def refusal(app, *arguments):
    command = [*app.cli_command, *map(str, arguments)]
    done = subprocess.run(command, env=app.env, cwd=app.home, input="", capture_output=True, text=True)
    assert done.returncode in (1, 2) and not done.stdout, done
    return done.stderr


def test_play_save_reopen_and_review(app):
    app.launch()
    app.click("Reversi", "push button")
    app.see_point("c4", "white")
    app.click_point("a1")
    app.see("A stone must flip at least one other")
    app.click_point("d4")
    app.see("There is already a stone on that point")
    app.click_point("c5")
    game = app.wait_saved(variant="reversi", moves=2)
    assert (game["board"].count("X"), game["board"].count("O")) == (3, 3)
    app.see_point(game["last_move"], "white")

    path = app.documents / "saved.sgf"
    app.key("ctrl+s")
    app.click("Save…", "push button")
    app.choose_file("Save as SGF", path)
    app.see("Saved as")
    assert path.read_text().startswith("(;GM[2]")
    app.quit()

    app.launch(path)
    app.see_point("c5", "black")
    app.see_point(game["last_move"], "white")
    app.key("ctrl+g")
    app.see("Accuracy")
    app.wait_gone("Cancel Review")
    app.key("ctrl+s")
    app.see("Saved as")
    assert "SWREVIEW" in path.read_text()


def test_a_pass_happens_by_itself(app):
    app.new_game("reversi", size=4)
    app.play("a3 a2 c1 a4")
    app.wait_saved(moves=5, last_move="pass", to_move="white")
    app.click_point("c4")
    app.see_point("c4", "white")


def test_two_computers_play_to_the_end(app):
    app.set_preference("moves-per-second", 20.0)
    app.new_game("reversi", black="4", white="1", size=4)
    app.find(re.compile("^(Black wins|White wins|Draw)"))
    assert app.wait_saved(lambda game: game["result"], variant="reversi")["moves"] >= 5


def test_analysis_and_help(app):
    app.new_game("reversi")
    app.click("Live Analysis")
    app.find(re.compile(r"^C5 \d+%"), "push button")
    app.click("Live Analysis")
    app.key("F1")
    app.window("How to Play")
    app.see("Trap a row of enemy stones")
    app.see("Click where your stone should go")
    assert not app.look_for(re.compile("To jump"))
    app.key("Escape")
    app.window("Reversi")


def test_no_other_engine_can_be_added(app):
    app.set_preference("new-game-variant", "'reversi'")
    app.launch()
    app.key("ctrl+comma")
    app.find("Engines", "page tab").activate()
    app.click("Add…")
    app.window("Add an Engine")
    app.key("alt+t")
    app.see(NO_PROTOCOL)
    app.kill()


def test_show_and_draw(app):
    path = write(app, FOREIGN)
    assert app.show(path, "--move", 0)["board"] == START
    game = app.show(path)
    assert (game["variant"], game["warnings"]) == ("reversi", [])
    assert game["board"] == "....../.OX.../..OX../..XO../....../......"

    app.cli("convert", path, "game.png")
    pixels = subprocess.check_output(["convert", app.home / "game.png", "-resize", "60x60!", "gray:-"])
    app.cli("convert", path, "start.png", "--move", 0)
    assert min(pixels) < 60 and max(pixels) > 200
    assert (app.home / "start.png").read_bytes() != (app.home / "game.png").read_bytes()


def test_match_bench_analyze_and_review(app):
    app.cli("match", "reversi", 6, "random", "--games=2", "--seed=1", "--option=handicap=1", "--save", "m")
    games = sorted((app.home / "m").glob("*.sgf"))
    assert len(games) == 2
    for game in map(app.show, games):
        assert game["result"] and game["options"] == {"handicap": "1"} and not game["warnings"]

    review = json.loads(app.cli("review", games[0], "--nodes", 20, "--json"))
    assert len(review["moves"]) == app.show(games[0])["moves"]
    assert re.search(r"^reversi +[1-9]\d* +[1-9]", app.cli("bench", "reversi"), re.M)
    assert "Depth 3," in app.cli("analyze", games[0], "--move", 4, "--depth", 3)
    # The known count for the full-size game.
    assert "8200" in app.cli("perft", "reversi", 6, "--size", 8).split()


def test_what_it_lacks_is_said(app):
    path = write(app, FOREIGN)
    assert NO_PROTOCOL in refusal(app, "engine", "reversi")
    assert NO_PROTOCOL in refusal(app, "match", "reversi", 1, "cmd:true")
    assert NO_PROTOCOL in refusal(app, "analyze", path, "--engine", "true")
    assert NO_PROTOCOL in refusal(app, "review", path, "--engine", "true")
    for extension in "pgn", "psq", "txt", "fen":
        assert "A game of Reversi cannot be written as" in refusal(app, "convert", path, f"game.{extension}")
