"""External engines in the window: setting one up, playing it, and every way in which it can go wrong."""

import re
import shlex
from pathlib import Path

SCRIPTED = Path(__file__).resolve().parent.parent / "protocols/scripted-engine"


def scripted(app, fault, variant):
    """The engine's command, and the folder of its notes."""
    folder = app.home / re.sub(r"\W", "", fault)
    folder.mkdir()
    words = [SCRIPTED, fault, folder, *app.cli_command, "engine", variant, "--nodes", 8]
    return shlex.join(map(str, words)), folder


def set_up(app, variant, *faults):
    """Each engine is named after its fault. Returns their folders."""
    made = {fault: scripted(app, fault, variant) for fault in faults}
    app.set_preference("engines", [{"name": f, "game": variant, "command": made[f][0]} for f in faults])
    app.set_preference("top-level-seconds", 0.1)
    return {fault: folder for fault, (_, folder) in made.items()}


def play_against(app, fault, point):
    """A new point each time, so that no two clicks make a double click."""
    app.launch_again("--new", "gomoku", "--white", f"engine:{fault}")
    app.find(f"White: {fault}")
    app.click_point(point)


def newest_text(app):
    return app.saved_games()[0].read_text()


def see_reply(app, name):
    app.wait_saved(lambda _: f"engine:{name}" in newest_text(app).replace("\\", ""), moves=2)


def is_running(*notes):
    return any(Path("/proc", number, "exe").exists() for note in notes for number in note.read_text().split())


def test_add_test_and_play_an_engine(app):
    command, folder = scripted(app, "stubborn", "gomoku")
    app.launch()
    app.key("ctrl+comma")
    app.find("Engines", "page tab").activate()
    app.find("GNU Go")
    app.click("Add…")
    app.window("Add an Engine")
    app.type("My_<b>")
    app.key("alt+o")
    app.type("no-such-engine")
    app.key("alt+t")
    app.see("There is no program “no-such-engine”")
    app.key("ctrl+a")
    app.type(command)
    app.key("alt+t")
    app.see("It works: Stoneware")
    app.key("Return")
    app.find("My_<b>")
    app.key("Escape")
    app.wait_gone("External Engines")

    app.key("ctrl+n")
    app.window("New Game")
    app.click("White", "combo box")
    app.find("Level 5: Regular")
    app.key("End")
    app.find("Random moves")
    app.key("Up", "Up", "Return")
    app.wait_gone("Random moves")
    app.click("Start", "push button")
    app.click_point("h8")
    see_reply(app, "My_<b>")
    assert "scripted-engine" not in newest_text(app)

    app.kill()
    app.wait("its engines to go", lambda: not is_running(folder / "starts", folder / "children"))


def test_misbehaviour_costs_nothing(app):
    folders = set_up(app, "gomoku", "slow", "flood", "die", "say:7,7", "hang")
    app.launch()

    play_against(app, "slow", "c3")
    app.see("White’s engine is starting…")
    (folders["slow"] / "go").touch()
    app.see("Black to move")
    see_reply(app, "slow")

    play_against(app, "flood", "m3")
    see_reply(app, "flood")

    play_against(app, "die", "c13")
    app.see("die quit with status 3 after saying “out of <b>memory</b>”")
    app.resize(360, 600)
    buttons = [app.find(name, "push button") for name in ("Restart", "Use Built-In")]
    app.wait("a narrow banner", lambda: sum(buttons[1].box[::2]) <= 360)
    assert buttons[0].box[1] == buttons[1].box[1], "the buttons are stacked"
    app.click("Restart")
    app.resize(900, 700)
    see_reply(app, "die")
    app.wait_gone("Restart")

    play_against(app, "say:7,7", "h8")
    app.see("played the illegal move")
    app.click("Use Built-In")
    app.find("White: Computer, level 10")
    app.see("White played")

    play_against(app, "hang", "m13")
    app.wait("the engine to hang", (folders["hang"] / "misbehaved").exists)
    app.key("ctrl+z")
    app.see_point("m13", "empty")
    app.click_point("c3")
    see_reply(app, "hang")
    app.quit()
    app.wait("the engines to go", lambda: not is_running(*(folder / "starts" for folder in folders.values())))


def test_a_hang_and_a_failed_analysis_are_reported(app):
    set_up(app, "gomoku", "hang", "die")
    app.set_preference("engine-grace-seconds", "uint32 2")
    app.set_preference("analysis-engines", {"gomoku": "die"})
    app.launch()
    play_against(app, "hang", "m13")
    app.see("hang gave no answer in")
    app.find("Use Built-In")

    app.key("ctrl+shift+a")
    app.see("die quit with status 3")
    app.click("Use Built-In")
    app.find(re.compile(r"\d%"))


def test_gnu_go_plays_a_whole_game(app):
    app.set_preference("moves-per-second", 20.0)
    app.new_game("go", "engine:GNU Go", "1", size=5)
    game = app.wait_saved(lambda game: game["result"])
    assert game["moves"] > 4


def test_katago_needs_only_a_network_file(app):
    """The stand-in is our own engine, behind a check of what it was given."""
    program, network = app.home / "bin/katago", app.documents / "my network.bin.gz"
    program.parent.mkdir()
    program.write_text(
        '#!/bin/sh\n'
        'grep -q weights "$3" && grep -q numSearchThreads "$5" || { echo "no model" >&2; exit 1; }\n'
        f"exec {shlex.join(app.cli_command)} engine go --nodes 2\n"
    )
    program.chmod(0o755)
    app.env["PATH"] = f"{program.parent}:{app.env['PATH']}"
    app.launch()
    app.key("ctrl+comma")
    app.find("Engines", "page tab").activate()
    for content, verdict in (("junk", "no model"), ("weights", "Reviews now use it")):
        assert not app.settings.exists() or "KataGo" not in app.settings.read_text()
        network.write_text(content)
        app.click("Choose a Network…")
        app.choose_file("Choose a Network File", network)
        app.see(verdict)
    app.wait("the choice", lambda: "analysis-engines={'go': 'KataGo'}" in app.settings.read_text())
    app.key("Escape")
