#!/usr/bin/python3
"""usage: test-servers.py STONEWARE-CLI PBRAIN-STONEWARE"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import tap
from talk import CLI, Engine, Gtp

PBRAIN = sys.argv[2]
GO_POINT = re.compile(r"[A-HJ-T]\d+|pass", re.IGNORECASE)
BAD_BYTES = [b"\xff\xfe\x00\x01 x", b"y" * 2_000_000, b"%s%n"]


def go(*flags):
    return Gtp(CLI, "engine", "go", "--nodes", "8", *flags)


def set_up_walls(gtp):
    """Black has the left five columns of 9×9, with a dead white stone on B5."""
    gtp.do("boardsize 9", "komi 0.5", "play w b5")
    for row in range(1, 10):
        gtp.do(f"play b e{row}", f"play b d{row}", f"play w f{row}", f"play w g{row}")
    gtp.do("play b c2", "play b c8", "play b b2", "play b a2", "play b b8", "play b a8")


def test_gtp_frames_its_answers():
    with go() as gtp:
        assert gtp.ask("7 protocol_version # why") == "=7 2"
        assert gtp.ask("\n# nothing\n\tname\r") == "= Stoneware"
        assert gtp.ask("8 bogus") == "?8 unknown command"
        wanted = """protocol_version name version known_command list_commands quit boardsize clear_board komi
            play genmove undo fixed_handicap place_free_handicap set_free_handicap time_settings time_left
            loadsgf final_score final_status_list kgs-rules kgs-genmove_cleanup lz-analyze kata-analyze"""
        assert set(wanted.split()) <= set(gtp.do("list_commands").split())
        assert (gtp.do("known_command undo"), gtp.do("known_command x")) == ("true", "false")
        gtp.do("quit")
        assert gtp.process.wait() == 0


def test_gtp_goes_on_after_bad_lines():
    failures = {
        "boardsize 26": "unacceptable size",
        "boardsize x": "syntax error",
        "komi nan": "syntax error",
        "play b": "syntax error",
        "play red a1": "syntax error",
        "play b i5": "syntax error",
        "play w e5": "illegal move",
        "play w t19": "illegal move",
        "genmove green": "syntax error",
        "fixed_handicap 2": "board not empty",
        "fixed_handicap 10": "invalid number of stones",
        "set_free_handicap a1 a1": "bad vertex list",
        "time_settings 1 -1 0": "syntax error",
        "kgs-rules klingon": "unknown rules",
        "loadsgf /no/such.sgf": "cannot load file",
        "final_status_list asleep": "syntax error",
        "lz-analyze b 1 allow b": "syntax error",
    } | dict.fromkeys(BAD_BYTES, "unknown command")
    with go() as gtp:
        board = gtp.do("boardsize 9", "play b e5", "showboard")
        for line, text in failures.items():
            assert gtp.ask(line) == f"? {text}", line[:40]
        assert gtp.do("showboard") == board
        gtp.do("undo")
        assert gtp.ask("undo") == "? cannot undo"


def test_gtp_knows_ko_and_undo():
    with go() as gtp:
        gtp.do("boardsize 5", *(f"play b {p}" for p in "a2 b1 b3".split()))
        before = gtp.do(*(f"play w {p}" for p in "c1 c3 d2 b2".split()), "showboard")
        gtp.do("play b c2")
        assert gtp.ask("play w b2") == "? illegal move"
        assert gtp.do("undo", "showboard") == before
        assert GO_POINT.fullmatch(gtp.do("genmove b"))
        assert gtp.do("undo", "showboard") == before


def test_gtp_allows_a_long_cycle_unless_the_rules_forbid_it():
    black, white = "b13 a12 b11 b9 a8 b7 b5 a4 b3 c8", "c13 d12 c11 c9 d8 c7 c5 d4 c3 b12 b4"
    for rules, last_answer in (None, "="), ("japanese", "="), ("chinese", "? illegal move"):
        with go() as gtp:
            gtp.do("boardsize 13", *([f"kgs-rules {rules}"] if rules else []))
            gtp.do(*(f"play b {p}" for p in black.split()), *(f"play w {p}" for p in white.split()))
            gtp.do("play b c12", "play w b8", "play b c4", "play w b12", "play b c8")
            assert gtp.ask("play w b4") == last_answer


def test_gtp_suits_lizzie_and_sabaki():
    with go() as gtp:
        assert int(gtp.do("version").split()[0].split(".")[1]) >= 15
        set_up_walls(gtp)
        gtp.do("komi -60")
        gtp.say("kata-analyze b 1")
        assert gtp.hear().strip() == "="
        assert re.search(r" winrate [01]\.\d{4} ", gtp.hear())
        gtp.say("")
        gtp.answer()
        assert gtp.ask("name") == "= Stoneware"


def test_gtp_rules_decide_on_suicide():
    with go() as gtp:
        gtp.do("boardsize 5", "play b a1", "play w a2", "play w b2", "play w c1")
        assert gtp.ask("play b b1") == "? illegal move"
        gtp.do("kgs-rules new_zealand", "play b b1")


def test_gtp_places_handicaps():
    with go() as gtp:
        assert set(gtp.do("fixed_handicap 3").upper().split()) == {"D4", "Q16", "D16"}
        assert gtp.ask("play w d4") == "? illegal move"
        assert len(set(gtp.do("clear_board", "place_free_handicap 5").split())) == 5
        assert gtp.do("clear_board", "set_free_handicap a1 b2", "showboard").count("X") == 2


def test_gtp_loads_a_game_up_to_a_move():
    with go() as gtp, tempfile.NamedTemporaryFile("w", suffix=".sgf") as file:
        print("(;GM[1]SZ[9]KM[6.5];B[ee];W[cc];B[gg])", file=file, flush=True)
        gtp.do(f"loadsgf {file.name} 3", "play b g3")
        assert gtp.ask("play b c7") == "? illegal move"
        gtp.do(f"loadsgf {file.name}")
        assert gtp.ask("play w g3") == "? illegal move"


def test_gtp_counts_and_cleans_up():
    with go() as gtp:
        set_up_walls(gtp)
        assert gtp.do("final_status_list dead").upper() == "B5"
        assert len(gtp.do("final_status_list alive").split()) == 42
        assert gtp.do("final_score") == "B+8.5"
        for _ in range(12):
            if gtp.do("play w pass", "kgs-genmove_cleanup b").lower() == "pass":
                break
        assert gtp.do("final_status_list dead") == ""


def test_gtp_moves_on_the_clock_alone():
    with Gtp(CLI, "engine", "go") as gtp:
        gtp.do("boardsize 9", "time_settings 36000 0 0", "time_left b 1 0")
        assert GO_POINT.fullmatch(gtp.do("genmove b"))
        gtp.do("kgs-time_settings byoyomi 0 30 3", "kata-time_settings fischer 1 0.5")


def test_gtp_streams_analysis_until_the_next_command():
    for command, winrate in ("lz-analyze b 1", r"\d+"), ("kata-analyze b 1 ownership true", r"[01][.\d]*"):
        with go() as gtp:
            gtp.do("boardsize 9")
            gtp.say(command)
            assert gtp.hear().strip() == "="
            report = gtp.hear()
            assert re.match(rf"info move \w+ visits \d+ .*winrate {winrate} .*order 0 pv \w+", report), report
            if "ownership" in command:
                assert len(report.split("ownership")[1].split()) == 81
            gtp.say("name")
            gtp.answer()
            assert gtp.answer() == "= Stoneware"


def reply(engine, *lines):
    engine.say(*lines)
    while (line := engine.hear()).startswith("MESSAGE"):
        pass
    return line


def board(ours, theirs, command="BOARD"):
    return [command, *(f"{p},1" for p in ours.split()), *(f"{p},2" for p in theirs.split()), "DONE"]


def test_gomocup_plays_a_game():
    with Engine(PBRAIN, "--nodes", "500") as brain:
        assert 'name="Stoneware"' in reply(brain, "ABOUT\r")
        assert reply(brain, "start 15 15") == reply(brain, "RECTSTART 15, 15") == "OK"
        assert reply(brain, "START 20\r") == "OK"
        first = reply(brain, "INFO timeout_turn 1000", "INFO max_memory 30000000", "INFO who knows", "BEGIN")
        assert reply(brain, f"TURN {first}").startswith("ERROR")
        assert reply(brain, f"TAKEBACK {first}") == "OK"
        assert re.fullmatch(r"\d+,\d+", reply(brain, f"TURN {first}"))
        assert reply(brain, "RESTART") == "OK"
        assert reply(brain, *board("19,1 19,2 19,3 19,4", "19,0 5,5 7,7 9,9")) == "19,5"
        brain.say("END")
        assert brain.process.wait() == 0


def test_gomocup_follows_the_rule():
    """3,0 makes six, and the opponent threatens five at 9,9."""
    position = board("0,0 1,0 2,0 4,0 5,0 9,4", "9,5 9,6 9,7 9,8 14,14 12,14")
    with Engine(PBRAIN, "--nodes", "500") as brain:
        assert reply(brain, "START 15") == "OK"
        for rule, move in (0, "3,0"), (1, "9,9"), (4, "9,9"):
            assert reply(brain, f"INFO rule {rule}", *position) == move
        assert reply(brain, "YXBOARD", *position[1:], "YXSHOWFORBID") == "FORBID 0300."
        assert reply(brain, "INFO rule 8", *position) == "ERROR unsupported rule"


def test_gomocup_stops_when_told_or_out_of_time():
    with Engine(PBRAIN) as brain:
        assert reply(brain, "START 15") == "OK"
        assert "," in reply(brain, "INFO timeout_turn 36000000", "TURN 7,7", "YXSTOP")
        assert "," in reply(brain, "INFO time_left 50", "TURN 0,0")


def test_gomocup_goes_on_after_bad_lines():
    with Engine(PBRAIN, "--nodes", "500") as brain:
        assert reply(brain, "BEGIN") == "ERROR START must come first"
        assert reply(brain, "START 99").startswith("ERROR")
        assert reply(brain, "START 15") == "OK"
        for line in "TURN 15,0", "TURN x", "TAKEBACK 1,1", "BOARD\n1,1,7\nDONE", "BOARD\n1,1,1\n1,1,2\nDONE":
            assert reply(brain, line).startswith("ERROR"), line
        for line in "HELLO", *BAD_BYTES:
            assert reply(brain, line).startswith("UNKNOWN")
        assert reply(brain, "BEGIN") == "7,7"


def search(engine, *lines):
    engine.say(*lines)
    *infos, best = engine.hear_until("bestmove")
    return best.split()[1], infos[-1]


def test_uai_heeds_every_limit():
    with Engine(CLI, "engine", "ataxx") as uai:
        uai.say("uai")
        assert uai.hear_until("uaiok")[0].startswith("id name Stoneware")
        uai.say("uainewgame", "isready")
        assert uai.hear() == "readyok"
        assert " depth 3 " in search(uai, "position startpos moves f2 b2", "go depth 3")[1]
        assert int(re.search(r"nodes (\d+)", search(uai, "go nodes 2000")[1])[1]) < 4000
        for limit in "movetime 10", "btime 100 wtime 36000000 binc 1 winc 1", "btime 50 wtime 50 movestogo 5":
            assert search(uai, f"go {limit}")[0] != "0000"
        assert search(uai, "go depth 2 searchmoves a7c5")[0] == "a7c5"
        uai.say("go infinite", "isready")
        assert not any(line.startswith("bestmove") for line in uai.hear_until("readyok"))
        assert search(uai, "stop")[0] != "0000"


def test_uai_wins_passes_and_goes_on_after_bad_lines():
    with Engine(CLI, "engine", "ataxx") as uai:
        uai.say("position fen 7/7/7/7/7/7/x2o3 x 0 1")
        bad = ["position fen 9/9 x", "position startpos moves d4", "go depth x", "setoption name X value 1"]
        for line in *bad, *BAD_BYTES:
            uai.say(line)
            assert uai.hear().startswith("info string error"), line[:40]
        move, info = search(uai, "go depth 2")
        assert move in ("a1c1", "a1c2") and "score mate 1" in info
        assert search(uai, "position fen 7/7/7/7/ooo4/ooo4/xoo4 x 0 1", "go depth 2")[0] == "0000"


def test_an_endless_search_ends_with_the_input():
    for variant, script, last in ("go", "lz-analyze 1\n", "info"), ("ataxx", "go infinite\n", "bestmove"):
        done = subprocess.run([CLI, "engine", variant], input=script, capture_output=True, text=True)
        assert done.returncode == 0 and done.stdout.strip().splitlines()[-1].startswith(last)


def test_log_has_each_move():
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with go("--log", log) as gtp:
            moves = [gtp.do("boardsize 9", "genmove b"), gtp.do("genmove w")]
        assert re.findall(r"^(?:Black|White): (\w+)\nDepth", log.read_text(), re.MULTILINE) == moves


if __name__ == "__main__":
    tap.main(globals())
