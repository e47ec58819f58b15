"""Launches programs in turn on a private screen, and times them."""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import IO

TOP = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SW_BUILD", TOP / "build")).resolve()
REST_SECONDS = 0.7
UNITS = ["ms", "ms", "MB"]


def enter_private_screen() -> None:
    if not os.environ.get("SW_LAUNCHING"):
        os.environ.update(SW_LAUNCHING="1", GSETTINGS_BACKEND="memory")
        script = os.path.abspath(sys.argv[0])
        sys.exit(subprocess.call([str(TOP / "tests/e2e/with-desktop"), script, *sys.argv[1:]]))


def stoneware(build: Path, *arguments: str) -> list[str]:
    return ["env", f"GSETTINGS_SCHEMA_DIR={build / 'data'}", str(build / "src/ui/stoneware"), *arguments]


def cpu_ms(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def wait_for_focus(changes: IO[str], on_a_window: bool) -> None:
    while bool(re.search("# 0x[1-9a-f]", changes.readline())) != on_a_window:
        pass


def measure(command: list[str], changes: IO[str]) -> tuple[float, float, float]:
    started = time.monotonic()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
        wait_for_focus(changes, True)
        window_ms = (time.monotonic() - started) * 1000
        used = -1000.0
        while (now := cpu_ms(program.pid)) - used > 10:
            used = now
            time.sleep(REST_SECONDS)
        pages = int(Path(f"/proc/{program.pid}/statm").read_text().split()[1])
        program.kill()
    # Openbox does not always say that no window is left.
    time.sleep(REST_SECONDS / 2)
    subprocess.run(["xprop", "-root", "-remove", "_NET_ACTIVE_WINDOW"], check=True)
    wait_for_focus(changes, False)
    return window_ms, now, pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def compare(rounds: int, commands: dict[str, list[str]]) -> list[list[float]]:
    """Prints each command's medians, and returns them as ratios to the first command's."""
    runs: dict[str, list[tuple[float, float, float]]] = {name: [] for name in commands}
    spy = ["stdbuf", "-oL", "xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"]
    with subprocess.Popen(spy, stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout
        for _ in range(1 + rounds):
            for name, command in commands.items():
                runs[name].append(measure(command, watcher.stdout))
        watcher.kill()

    # The first round only fills the caches.
    medians = [[statistics.median(column) for column in zip(*rows[1:])] for rows in runs.values()]
    ratios = [[ours / theirs for ours, theirs in zip(figures, medians[0])] for figures in medians]
    print(f"{f'Medians of {rounds}':24}{'To window':>17}{'CPU to rest':>17}{'Memory':>17}")
    for name, figures, shares in zip(commands, medians, ratios):
        cells = (f"{figure:.0f} {unit} ({ratio:.2f})" for figure, unit, ratio in zip(figures, UNITS, shares))
        print(f"{name:24}" + "".join(cell.rjust(17) for cell in cells))
    return ratios
