"""Drives the real application as a person would: xdotool clicks and types, and AT-SPI reads the window.

Nothing here sleeps for a fixed time. Whatever looks for something waits until it is there, so scenarios hold
on a loaded machine. It expects the private screen and bus of tests/support/with-display.
"""

import json
import os
import re
import select
import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import language
from accessible import Widget, application_root

PATIENCE_SECONDS = 60
FIRST_POLL_SECONDS, LAST_POLL_SECONDS = 0.02, 0.25
DOUBLE_CLICK_SECONDS = 0.45
WIDEST_BORDER = 8


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def active_window():
    """The id, width and height of the X window that has the keyboard, or None."""
    lines = xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    facts = dict(line.split("=") for line in lines)
    return (facts["WINDOW"], int(facts["WIDTH"]), int(facts["HEIGHT"])) if facts else None


def is_focused_entry(widget):
    return widget.role in ("text", "entry") and widget.focused


class App:
    """One user, with a home of their own that lasts across launches."""

    def __init__(self, home):
        self.home = Path(home)
        self.process = None
        self.log = None
        # Commands rather than paths, so that they may also be `flatpak run …`.
        self.command = shlex.split(os.environ["SW_APP"])
        self.cli_command = shlex.split(os.environ["SW_CLI"])
        # Laid out as in a Flatpak, whose sandbox shows the application nothing else of the home.
        self.app_id = os.environ["SW_APP_ID"]
        own = self.home / ".var/app" / self.app_id
        self.library = own / "data/stoneware/games"
        self.settings = own / "config/glib-2.0/settings/keyfile"
        self.documents = own / "documents"
        self.documents.mkdir(parents=True)
        self.env = os.environ | {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(own / "config"),
            "XDG_DATA_HOME": str(own / "data"),
            "XDG_STATE_HOME": str(own / ".local/state"),
            "GSETTINGS_BACKEND": "keyfile",
            "GIO_USE_VFS": "local",
            "G_DEBUG": "fatal-warnings",
            "STONEWARE_SEED": os.environ.get("STONEWARE_SEED", "1"),
        }
        self.env.pop("GTK_A11Y", None)
        self._translations = {}
        self._cell_places = {}
        self._clicked = {}
        self._gtk_settings = own / "config/gtk-4.0/settings.ini"
        self._gtk_settings.parent.mkdir(parents=True)
        self._gtk_settings.write_text("[Settings]\n")
        # On a loaded machine a widget can stand still halfway through a slide, and then miss its click.
        self.set_gtk("enable-animations", "false")

    # The user's desktop, before a launch

    def set_gtk(self, key, value):
        """A GtkSettings property, without its prefix."""
        with self._gtk_settings.open("a") as settings:
            settings.write(f"gtk-{key}={value}\n")

    def locale(self, name):
        """Such as zh_CN, zh_TW, or he_IL for right to left. Whole English names still find their widgets."""
        self.env |= language.environment(name)
        self._translations = language.translations(name)

    def dark(self):
        self.env["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"

    def high_contrast(self):
        self.env["ADW_DEBUG_HIGH_CONTRAST"] = "1"

    def large_text(self):
        resource = ["RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 120"]
        subprocess.run(["xprop", "-root", "-f", *resource], check=True)

    def animations(self):
        self.set_gtk("enable-animations", "true")

    # The process

    def launch(self, *arguments):
        assert not self.process, "the application is already running"
        self.log = tempfile.TemporaryFile("w+", errors="replace")
        self.process = subprocess.Popen(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=self.home,
            stdout=self.log,
            stderr=self.log,
            start_new_session=True,
        )
        self._front()

    def new_game(self, variant, black="human", white="human", size=None):
        self.launch("--new", variant, "--black", black, "--white", white, *(["--size", size] if size else []))
        self.cell("A1")

    def open_text(self, name, text):
        path = self.documents / name
        path.write_text(text)
        self.launch(path)
        self.cell("a1")
        return path

    def save(self, path):
        """Returns the file's text on one line."""
        self.key("ctrl+s")
        self.see(f"Saved as “{path.name}”")
        return path.read_text().replace("\n", "")

    def launch_again(self, *arguments):
        """A second launch, which hands its arguments to the running one."""
        command = [*self.command, *map(str, arguments)]
        subprocess.run(command, env=self.env, cwd=self.home, check=True, timeout=PATIENCE_SECONDS)

    def quit(self):
        self.key("ctrl+q")
        self.wait_exit()

    def wait_exit(self):
        status = self.process.wait(PATIENCE_SECONDS)
        assert status == 0, f"the application exited with status {status}"
        self._gone()

    def kill(self):
        if self.process:
            if self.process.poll() is None:
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self._gone()

    def close(self):
        """Ends whatever a scenario has left running."""
        self.kill()

    def _gone(self):
        self.process = None
        self.wait("the window to go", lambda: not application_root() and not self._has_window())

    def _has_window(self):
        return active_window() is not None

    def output(self):
        return os.pread(self.log.fileno(), 1 << 20, 0).decode(errors="replace") if self.log else ""

    def wait(self, what, condition):
        """Returns the condition's first true value."""
        deadline = time.monotonic() + float(os.environ.get("SW_PATIENCE", PATIENCE_SECONDS))
        pause = FIRST_POLL_SECONDS
        while not (value := condition()):
            if self.process and self.process.poll() is not None:
                raise AssertionError(f"the application ended ({self.process.returncode}) before {what}")
            if time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}")
            time.sleep(pause)
            pause = min(pause * 1.5, LAST_POLL_SECONDS)
        return value

    # Reading the window

    def windows(self):
        """Those showing, newest first."""
        root = application_root()
        return [window for window in reversed(root.children()) if window.showing] if root else []

    def window(self, title):
        """Waits until the newest window has this title."""
        titles = self._names(title)
        self.wait(f"the window “{title}”", lambda: any(w.name in titles for w in self.windows()[:1]))

    def _names(self, english):
        return {english, *self._translations.get(english, ())}

    def widgets(self, cells=False):
        """What shows in the newest window. A board's many cells are slow to read, so are left out."""
        return (widget for window in self.windows()[:1] for widget in window.walk(cells))

    def look_for(self, name, role=None):
        """The first widget with that name, which may be a compiled pattern; None if there is none now."""
        matches = name.search if isinstance(name, re.Pattern) else self._names(name).__contains__
        candidates = (widget for widget in self.widgets() if role in (None, widget.role))
        return next((widget for widget in candidates if matches(widget.name) and widget.box), None)

    def find(self, name, role=None):
        return self.wait(f"“{name}”", lambda: self.look_for(name, role))

    def see(self, text):
        """Waits for a widget whose name holds this text."""
        return self.find(re.compile("|".join(map(re.escape, self._names(text)))))

    def wait_gone(self, name, role=None):
        self.wait(f"“{name}” to go", lambda: not self.look_for(name, role))

    def board(self):
        return next((widget for widget in self.widgets() if widget.is_board), None)

    def cells(self):
        """The points of the newest window's board, in reading order."""
        return board.cells() if (board := self.board()) else []

    def cell(self, point):
        point = point.lower()

        def label(cell):
            return re.match("[a-z0-9]*", cell.name.lower())[0]

        def found():
            """Asks for its last known place first, since reading every cell is slow."""
            if not (board := self.board()):
                return None
            if point in self._cell_places and label(cell := board.child(self._cell_places[point])) == point:
                return cell
            for place, cell in enumerate(board.cells()):
                self._cell_places[name := label(cell)] = place
                if name == point:
                    return cell
            return None

        return self.wait(point, found)

    def see_point(self, point, content):
        cell = self.cell(point)
        self.wait(f"{content} on {point}", lambda: any(n in cell.name.lower() for n in self._names(content)))

    def tree(self):
        return "\n".join(window.outline() for window in self.windows())

    def screenshot(self, path, whole_screen=False):
        """Taken once two in a row are alike, so that no animation is caught halfway, or else after a few."""
        window = "root" if whole_screen else self._front()[0]
        previous = None
        for _ in range(8):
            picture = subprocess.check_output(["import", "-silent", "-window", window, "-strip", "png:-"])
            if picture == previous:
                break
            previous = picture
        Path(path).write_bytes(picture)

    # Acting

    def _front(self):
        """Waits until the newest window has the keyboard. Returns its X id and the width of its border."""

        def focused():
            active, box = active_window(), next((window.box for window in self.windows()), None)
            if not active or not box:
                return None
            border = (active[1] - box[2]) // 2
            same_size = 0 <= border <= WIDEST_BORDER and active[2] - box[3] == 2 * border
            # Newer GTK counts the border in, and then puts everything twice its width too far up and left.
            return (active[0], border - 2 * box[0]) if same_size else None

        return self.wait("the window", focused)

    def point_at(self, widget):
        """Moves the pointer to the widget's middle, once the widget has a size and has stopped moving."""
        boxes = [None]

        def settled():
            boxes.append(widget.box)
            return boxes[-1] if boxes[-1] == boxes[-2] else None

        window, border = self._front()
        x, y, width, height = self.wait(f"“{widget.name}” to settle", settled)
        # Newer GTK leaves out the padding of what surrounds a button, and so reports it too high.
        down = height * 2 // 3 if widget.role == "push button" else height // 2
        xdotool("mousemove", "--window", window, border + x + width // 2, border + y + down)

    def click(self, target, role=None, times=1):
        """Clicks a widget, or the one of that name, once it is sensitive."""
        widget = target if isinstance(target, Widget) else self.find(target, role)
        self.wait(f"“{widget.name}” to be sensitive", lambda: widget.sensitive)
        self.point_at(widget)
        # So that two clicks on one widget never count as a double click by accident.
        time.sleep(max(0, self._clicked.get(widget.node, 0) + DOUBLE_CLICK_SECONDS - time.monotonic()))
        xdotool("click", "--repeat", times, "--delay", 1, 1)
        self._clicked[widget.node] = time.monotonic()

    def drop(self, path, widget):
        """Drags a file from another program's window onto a widget."""
        self.point_at(widget)
        x, y = (int(field[2:]) for field in xdotool("getmouselocation").split()[:2])
        command = [Path(__file__).with_name("drag-source"), path]
        title = self.windows()[0].name
        with subprocess.Popen(command, env=self.env | {"GTK_A11Y": "none"}, stdout=subprocess.PIPE) as source:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Drag source$").strip()

                def dragged():
                    xdotool("mouseup", 1, "mousemove", "--window", window, 2, 2, "mousedown", 1)
                    xdotool("sleep", 0.2, "mousemove_relative", 15, 15, "mousemove_relative", 15, 15)
                    return select.select([source.stdout], [], [], 1)[0]

                self.wait("the drag", dragged)
                # The two programs agree on a drop only while the pointer moves.
                for step in range(10):
                    xdotool("mousemove", x + step, y, "sleep", 0.05)
                xdotool("mouseup", 1)
                self.wait("the drop", lambda: self.windows()[0].name != title)
            finally:
                source.kill()

    def choose(self, name):
        """Picks from the open menu with the arrow keys, since GTK 4.8 misreports where a popover is."""
        item = self.find(name)
        menu = next(widget for widget in self.widgets() if widget.role == "menu")

        def focus():
            return next((widget.node for widget in menu.walk() if widget.focused), None)

        self.wait(f"“{name}” to be sensitive", lambda: item.sensitive)
        while not item.focused:
            before = focus()
            self.key("Down")
            self.wait("the focus to move", lambda: focus() != before)
        self.key("Return")

    def click_in_menu(self, name):
        """With the pointer. A popover is an X window of its own, and is told by its size."""
        item = self.find(name)
        menu = next(widget for widget in self.widgets() if widget.role == "menu")

        def pointed_at():
            (_, top, width, height), (_, y, _, row) = menu.box, item.box or (0, 0, 0, 0)
            windows = subprocess.check_output(["xwininfo", "-root", "-children"], text=True)
            if popover := re.search(rf"(0x\w+) .* {width}x{height}[+-]", windows):
                for across in (width // 2, width // 2 + 2):
                    xdotool("mousemove", "--window", popover[1], across, y - top + row // 2)
            return popover and item.focused

        self.wait(f"the pointer on “{name}”", pointed_at)
        xdotool("click", 1)

    def click_point(self, point, times=1):
        self.click(self.cell(point), times=times)

    def drag(self, first, last):
        self.point_at(self.cell(first))
        xdotool("mousedown", 1)
        self.point_at(self.cell(last))
        xdotool("mouseup", 1)

    def scroll(self, widget, notches):
        """Turns the wheel, down for a positive number. GDK may take the first notch as its zero."""
        self.point_at(widget)
        xdotool("click", "--repeat", abs(notches), 5 if notches > 0 else 4)

    def play(self, points):
        """For two people: clicks each point in turn, and waits for its stone."""
        stone = re.compile("|".join(self._names("black stone") | self._names("white stone")))
        for point in points.split():
            self.click(cell := self.cell(point))
            self.wait(f"a stone on {point}", lambda: stone.search(cell.name))

    def menu(self, *names):
        self.click("Main Menu")
        for name in names:
            self.click_in_menu(name)

    def choose_file(self, title, path, verb="Open|Save"):
        """Gives the file chooser a path all at once, since its completion would race with typing."""
        self.window(title)
        self.key("ctrl+l")
        entry = self.wait("the path's entry", lambda: next(filter(is_focused_entry, self.widgets()), None))
        entry.set_text(str(path))
        accept = self.find(re.compile(f"^({verb})$"), "push button")
        self.wait("the chooser to take the path", lambda: accept.sensitive)
        self.key("Return")
        self.wait("the chooser to close", lambda: all(window.name != title for window in self.windows()))

    def key(self, *keys):
        self._front()
        xdotool("key", *keys)

    def type(self, text):
        self._front()
        xdotool("type", "--", text)

    def resize(self, width, height):
        xdotool("windowsize", self._front()[0], width, height)
        self.wait(f"a size of {width}×{height}", lambda: active_window()[1:] == (int(width), int(height)))

    # What is on disk

    def set_preference(self, key, value):
        """Before a launch. The value is written as GVariant text."""
        group = self.app_id.replace(".", "/")
        self.settings.parent.mkdir(parents=True, exist_ok=True)
        with self.settings.open("a") as keyfile:
            keyfile.write(f"[{group}]\n{key}={value}\n")

    def cli(self, *arguments):
        command = [*self.cli_command, *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, cwd=self.home, text=True)

    def show(self, path, *arguments):
        return json.loads(self.cli("show", path, "--json", *arguments))

    def saved_games(self):
        """The library's files, the last one written first."""
        stamps = {}
        for path in self.library.glob("*.sgf"):
            try:
                stamps[path] = path.stat().st_mtime_ns
            except FileNotFoundError:
                pass
        return sorted(stamps, key=stamps.get, reverse=True)

    def wait_saved(self, condition=None, **wanted):
        """Waits until the last game saved has these values in `show --json`, and returns them all."""

        def matching():
            game = next(map(self.show, self.saved_games()), None)
            found = game and wanted.items() <= game.items() and (not condition or condition(game))
            return game if found else None

        return self.wait(f"a saved game with {wanted}", matching)
