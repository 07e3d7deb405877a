import threading
from queue import SimpleQueue
from types import SimpleNamespace

from mathdice_widgets import Desk, EquationDice
from mathdice_widgets.sessions.desk import tabs
from mathdice_widgets.widgets import session_widget
from tests.support.comms import play


def test_a_board_is_played_while_a_desk_in_its_kernel_is_busy(monkeypatch):
    began, may_end, replies = threading.Event(), threading.Event(), SimpleQueue()

    def slow_look(*_):
        began.set()
        assert may_end.wait(30)

    monkeypatch.setattr(session_widget, "get_ipython", lambda: SimpleNamespace(kernel=None))
    monkeypatch.setattr(tabs, "look", slow_look)
    board, [desk] = EquationDice(["Ana"]), Desk().children
    desk.send = lambda reply, _buffers: replies.put(reply)
    for request in ({"type": "Look", "tab": "progress"}, {"type": "Lock"}):
        desk._handle_custom_msg({"id": request["type"], "request": request}, [])
    assert began.wait(30)
    play(board, "Roll", dice="722364")
    assert (play(board, "Enter", 0, text="4+2=6")["tone"], replies.empty()) == ("yes", True)
    may_end.set()
    assert [replies.get(timeout=30) for _ in range(2)] == [{"id": "Look"}, {"id": "Lock"}]
