"""A whole game with no pointer and no key: all that is read and done goes through AT-SPI."""

import re

from accessible import Listener


def test_a_game_against_the_computer(app):
    app.set_preference("new-game-choices", "{'gomoku': {'black': 'human', 'white': '7'}}")
    app.launch()
    app.find("Gomoku", "push button").activate()
    app.cell("A1")
    cells = app.cells()
    assert len(cells) == 225 and all(re.match(r"[A-O]\d+, empty", cell.name) for cell in cells)

    replies, listener = set(), Listener()

    def news():
        """The result, or else the reply that has just been told."""
        told = re.compile(r"^(?:The computer wins|White played (\w+))")
        found = (told.match(widget.name) for widget in app.widgets() if widget.role == "label")
        return next((match for match in found if match and match[1] not in replies), None)

    # No two of these touch, so only the computer can win.
    for cell in (cell for row in range(0, 225, 30) for cell in cells[row:row + 15:2] if "empty" in cell.name):
        cell.activate()
        app.wait("the stone", lambda: "black stone" in cell.name)
        if not (reply := app.wait("the reply", news)[1]):
            break
        replies.add(reply)
        app.see_point(reply, "white stone, last move")
        app.wait("the reply to be announced", lambda: listener.heard(f"White played {reply}"))

    app.wait("the result to be announced", lambda: listener.heard("White wins"))
    app.find("Move 1: Black played A15", "list item")
    assert sum("winning line" in cell.name for cell in cells) >= 5
    app.wait_saved(result="W+", moves=2 * len(replies) + 2)
    app.find("Close", "push button").activate()
    app.wait_exit()
