"""A tab that opens on the home screen, with no page."""

from uuid import uuid4

from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings


class Tab:
    def __init__(self, store):
        self.navigator = Navigator(store, Surroundings(lambda: None, whole=True), HomeSession)

    @property
    def showing(self):
        return self.navigator.showing

    @property
    def view(self):
        return dispatch.view_of(self.showing)

    def refusal(self, kind, **fields):
        return self.send(self.showing, kind, fields).get("refused")

    def ask(self, kind, **fields):
        reply = self.send(self.showing, kind, fields)
        assert "refused" not in reply, reply
        return reply

    def play(self, kind, seat=None, **fields):
        return self.ask("Play", move={"type": kind, **fields}, seat=seat, turn=self.view["turn"])

    def save(self, name, game="klashe", way="together", players=(), group=None, **more):
        """Gives the set-up's id."""
        choices = {"game": game, "way": way, "preset": "rulebook", "options": {}, "robot": None}
        wanted = {"name": name, "players": list(players), "class_name": group, "replace": True}
        self.ask("SaveSetUp", **wanted, choices={**choices, "animals": 0, **more})
        return next(one["id"] for one in self.view["set_ups"] if one["name"] == name)

    @property
    def seated(self):
        return [seat["name"] for seat in self.view["seats"]]

    def send(self, session, kind, fields):
        return dispatch.respond(session, {"id": uuid4().hex, "request": {"type": kind, **fields}})
