#!/usr/bin/python3
"""usage: test-match.py STONEWARE-CLI"""

import json
import math
import os
import pty
import re
import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import tap
from talk import CLI

SCRIPTED = Path(__file__).with_name("scripted-engine")
SCRATCH = tempfile.TemporaryDirectory()


def new_folder():
    return Path(tempfile.mkdtemp(dir=SCRATCH.name))


def write(text):
    path = new_folder() / "file"
    path.write_text(text)
    return path


def command(words, *more):
    return [CLI, *words.split(), *map(str, more)]


def run(words, *more):
    return subprocess.run(command(words, *more), capture_output=True, text=True)


def result(words, *more):
    done = run(words, *more, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def scripted(fault, folder, variant="ataxx"):
    return "cmd:" + shlex.join(map(str, [SCRIPTED, fault, folder, CLI, "engine", variant]))


def moves_in(folder):
    return [re.findall(r";[BW]\[(\w*)\]", path.read_text()) for path in sorted(folder.glob("*.sgf"))]


def test_the_report_adds_up():
    words = "match ataxx 10 10 --nodes1 300 --nodes2 100 --name1 new --name2 old --games 12"
    match, text = result(words), run(words).stdout
    games, (new, old) = match["games"], match["players"]
    assert [game["black"] for game in games] == ["new", "old"] * 6
    assert new["wins"] == old["losses"] == sum(game["winner"] == "new" for game in games) > old["wins"]
    assert match["black"]["wins"] == new["as_black"]["wins"] + old["as_black"]["wins"]
    assert math.isclose(match["average_moves"], sum(game["moves"] for game in games) / 12, abs_tol=0.01)
    share = (new["wins"] + new["draws"] / 2) / 12
    assert share == 1 or math.isclose(match["elo"], 400 * math.log10(share / (1 - share)), abs_tol=0.01)
    assert match["elo_low"] < 400 and new["ms_per_move"] > 0

    for game in games:
        players = f"Game {game['number']}: {game['black']} (Black) against {game['white']} (White)"
        counts = f"after {game['moves']} moves, stones {game['black_count']:g}-{game['white_count']:g}"
        assert f"{players}: {game['result'] if game['winner'] else 'Draw'} {counts}" in text
    assert all(word in text for word in ("as White", "Average length", "Time per move", "Elo difference"))


def test_a_seed_gives_the_same_games_whatever_the_jobs():
    for start in "ataxx 10 2 --nodes 100", "renju 10 random --depth 2", "go 2 montecarlo:5 --size 7":
        alone, together, third, other = (new_folder() for _ in range(4))
        result(f"match {start} --games 4 --seed 5 --save", alone)
        result(f"match {start} --games 4 --seed 5 --jobs 3 --save", together)
        result(f"match {start} --games 4 --seed 5 --game 3 --save", third)
        result(f"match {start} --games 1 --seed 6 --save", other)
        games = moves_in(alone)
        assert games == moves_in(together) and [games[2]] == moves_in(third)
        assert len({tuple(game) for game in games + moves_in(other)}) == 5


def test_each_opening_is_played_with_both_colours():
    folder = new_folder()
    match = result("match gomoku 1 2 --openings", write("# two\nh8h7i7\na1, b2\n"), "--save", folder)
    assert [game["black"] for game in match["games"]] == ["level 1", "level 2"] * 2
    assert [game[:2] for game in moves_in(folder)] == [["hh", "hi"]] * 2 + [["ao", "bn"]] * 2
    assert result("show", folder / "game-0002.sgf")["result"] == match["games"][1]["result"]


def test_a_repeated_game_does_not_count():
    one_way_to_win = write("h8 g8 i8 a1 j8 a3 k8 a5\n")
    match = result("match gomoku 10 10 --depth 2 --games 4 --openings", one_way_to_win)
    assert [game["repeats"] for game in match["games"]] == [0, 0, 1, 2]
    assert (match["counted"], match["repeated"]) == (2, 2)


def test_a_peers_forfeit_does_not_count():
    for fault, words in ("die", "quit with status 3"), ("say:0000", "illegal move"), ("hang", "no answer"):
        limits = f"--games 2 --movetime 1 --timeout {3 if fault == 'hang' else 60}"
        match = result(f"match {limits} ataxx 1", scripted(fault, new_folder()))
        forfeit, sound = match["games"]
        assert forfeit["result"] == "B+F" and words in forfeit["fault"] and not forfeit["counted"]
        assert sound["counted"] and (match["counted"], match["players"][1]["forfeits"]) == (1, 1)


def test_a_disputed_count_is_played_out():
    """The peer passes, and calls its opponent's first stone dead."""
    peer = write(
        "while read -r command _; do case $command in genmove) answer=pass ;;\n"
        "final_status_list) answer=C3 ;; *) answer= ;; esac; printf '= %s\\n\\n' $answer; done\n"
    )
    match = result("match --size 5 --nodes 8 --games 1 go 10", f"cmd:sh {peer}", "--openings", write("c3"))
    assert match["played_out"] == 1 and match["games"][0]["result"].startswith("B+")


def test_sprt_stops_at_a_verdict():
    for players, verdict in ("10 random", "passed"), ("random 10", "failed"):
        match = result(f"match gomoku {players} --depth 1 --sprt 0,100")
        assert match["sprt"] == verdict and 3 < match["played"] < 30 and abs(match["llr"]) > 2.94


def test_an_interrupted_match_reports_and_resumes():
    words, folder, whole = "match ataxx 2 random --save", new_folder(), new_folder()
    process = subprocess.Popen(command(words, folder, "--games", 100000), stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline().startswith("Game 1:")
    process.send_signal(signal.SIGINT)
    played = int(re.search(r"Games: (\d+) played", process.communicate()[0])[1])
    assert process.returncode == 0 and len(moves_in(folder)) == played

    stamp = (folder / "game-0001.sgf").stat().st_mtime_ns
    resumed, unbroken = (result(words, place, "--games", played + 2) for place in (folder, whole))
    assert resumed["games"] == unbroken["games"]
    assert (folder / "game-0001.sgf").stat().st_mtime_ns == stamp
    refused = run(words, folder, "--seed", 9)
    assert refused.returncode == 1 and "another folder" in refused.stderr


def test_no_child_outlives_a_killed_match():
    folder = new_folder()
    words = command("match ataxx 1", scripted("stubborn", folder), "--movetime", 100000)
    with subprocess.Popen(words) as process:
        while not (folder / "misbehaved").exists():
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    for name in "starts", "children":
        while Path("/proc", (folder / name).read_text().strip(), "exe").exists():
            time.sleep(0.01)


def test_only_a_terminal_gets_a_progress_bar():
    words, (ours, theirs) = "match ataxx random random --games 2", pty.openpty()
    subprocess.run(command(words), stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.close(theirs)
    shown = b""
    while b"2/2" not in shown:
        shown += os.read(ours, 4096)
    assert re.search(rb"\[#{15} {15}\] 1/2", shown) and run(words).stderr == ""


def test_log_has_every_move():
    log = new_folder() / "log"
    match = result("match gomoku 2 1 --games 1 --random-moves 0 --log", log)
    entries = re.findall(r"^Game 1, move \d+, level \d: \w+\nDepth", log.read_text(), re.MULTILINE)
    assert len(entries) == match["games"][0]["moves"]


def test_mistakes_are_named():
    for status, message, *words in [
        (2, "is not a player", "match go human 1"),
        (2, "has fixed limits", "match go 3 1 --nodes1 5"),
        (2, "--games", "match go 1 1 --games 0"),
        (2, "--sprt takes", "match go 1 1 --sprt 5,0"),
        (1, "There is no program “no-such-engine”", "match go 1 cmd:no-such-engine"),
        (1, "file:2: ", "match go 1 1 --openings", write("d4\nd4 d4\n")),
        (1, "holds no openings", "match go 1 1 --openings", write("")),
        (2, "chess", "bench chess"),
        (1, "Play has ended", "analyze", write("(;GM[4]SZ[15]AB[aa][ba][ca][da];B[ea])")),
    ]:
        done = run(*words)
        assert (done.returncode, done.stdout) == (status, "") and message in done.stderr, (words, done.stderr)


def test_a_bad_weights_file_is_named_once():
    for variant in "go", "gomoku", "ataxx":
        for path in write("not weights"), new_folder() / "missing":
            done = run(f"match {variant} 10 10 --weights1", path)
            assert done.returncode == 1 and done.stderr.count(str(path)) == 1, done.stderr


def test_commands_run_without_a_shell():
    trap = new_folder() / "trap"
    match = result("match ataxx 1", f"cmd:true ; touch {trap} $(touch {trap})", "--games", 1)
    assert match["forfeits"] == 1 and not trap.exists()


def test_analyze_ranks_candidates():
    game = write("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[gh];B[kh];W[ae])")
    for engine in [], ["--engine", shlex.join([CLI, "engine", "gomoku"])]:
        best = result("analyze --nodes 500", game, *engine)["candidates"][0]
        assert (best["move"].lower(), best["win_chance"], best["proven"]) == ("l8", 1, True)
    early = result("analyze --move 3 --depth 3 --lines 3", game)
    chances = [candidate["win_chance"] for candidate in early["candidates"]]
    assert early["to_move"] == "white" and len(chances) == 3 and chances == sorted(chances)
    text = run("analyze --move 3 --depth 3 --lines 3", game).stdout
    assert all(" ".join(candidate["line"]) in text for candidate in early["candidates"])


if __name__ == "__main__":
    tap.main(globals())
