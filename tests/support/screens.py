"""Show a real session in its real bundle, with no kernel or kiosk to wait for."""

import base64
import json
from contextlib import suppress
from functools import partial
from random import Random
from uuid import uuid4

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.room.session import RoomSession, Where, way_in
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.web import bundles
from mathdice_widgets.widgets.room import join_address_for
from tests.support.devices import join
from tests.support.pages import LAPTOP, PHONE, SMARTBOARD
from tests.support.random_play import Children
from tests.support.sockets import Pupil

_FIRST_NAMES = "Ana Ben Chloé Dev Eli Farah Gus Hana Ivo Jasmine Kai Leila Max Noor Oscar Priya"
NAMES = [f"{name}{more}" for more in ("", " B", " C", " D", " E") for name in _FIRST_NAMES.split()]

_ORIGIN = "http://127.0.0.1"
"""The test answers every request for it, so nothing need listen there."""

_PAGE = """<!doctype html><html lang="en"><title>MathDice</title><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>body { margin: 0; background: #2b2072 } %s</style>
<a id="way-home" hidden></a><div id="holder"></div>
<script type="module">
  const holder = document.getElementById("holder");
  let [shown, stop, asking, taking] = [{}, null, null, Promise.resolve()];
  async function take({ screen, kit, view }) {
    if (screen === shown.screen) {
      shown._view = view ?? shown._view;
      return view && shown.events.get("change:_view")?.();
    }
    const events = new Map();
    const own = (shown = { screen, events, _kit: kit, _view: view });
    const send = async (message) => {
      const { reply, news } = JSON.parse(await (asking = carry(screen, message)));
      await hear(news);
      const buffers = await Promise.all((reply.buffers ?? []).map(async (url) =>
        new DataView(await (await fetch(url)).arrayBuffer())));
      events.get("msg:custom")?.(reply, buffers);
    };
    const off = (event) => event !== "msg:custom" && events.delete(event);
    const model = { patient: true, get: (key) => own[key], on: events.set.bind(events), off, send };
    const { default: widget } = await import(`/script/${screen}`);
    stop?.();
    holder.replaceChildren();
    stop = widget.render({ model, el: holder });
  }
  window.hear = (news) => (taking = taking.catch(() => {}).then(() => take(news)));
  /** Resolves when the last request has been answered and drawn. */
  window.idle = async () => {
    for (let last; last !== asking; await new Promise(requestAnimationFrame)) {
      await (last = asking);
      await taking;
    }
  };
</script>"""


class Screen:
    """A page, and the session that it shows. The session answers while the test waits on a page."""

    def __init__(self, visitor, showing, size=SMARTBOARD, **options):
        """`showing` gives the session that is in front."""
        self._showing, self._sessions, self._sent = showing, [], None
        self.page = visitor.open("about:blank", size, **options)
        self.page.route(f"{_ORIGIN}/**", self._serve)
        self.page.expose_function("carry", self._carry)
        self.page.goto(_ORIGIN)
        self.refresh()

    @property
    def session(self):
        return self._showing()

    def refresh(self):
        """Show what has changed behind the page's back."""
        if hasattr(self.session, "follow"):
            self.session.follow()
        self.page.evaluate("(news) => hear(JSON.parse(news))", json.dumps(self._news()))

    def ask(self, kind, **fields):
        """Send a request as the page would."""
        message = {"id": uuid4().hex, "request": {"type": kind, **fields}}
        reply = dispatch.respond(self.session, message)
        self.refresh()
        return reply

    def play(self, steps=1, right=0.8, seed=1):
        """Let simulated children move at each table, with two seconds passing before each step."""
        for _ in self.moves(steps, right, seed):
            pass
        self.refresh()

    def moves(self, steps, right=0.8, seed=1):
        """As `play`, but it yields after each move, and shows nothing until `refresh`."""
        children = Children(Random(seed))
        children.slips = lambda _: children.random.random() >= right
        for _ in range(steps):
            for table in self.session.tables:
                table.follow()
                if table.game.outcome(table.state):
                    continue
                table.skip_to(table.position.now + 2 * table.running)
                yield
                for move, seat in table.game.children_play(table.state, children):
                    with suppress(Refusal):
                        table.play(move, seat)
                        yield

    @property
    def is_over(self):
        return all(table.game.outcome(table.state) for table in self.session.tables)

    def _news(self):
        session, view = self.session, dispatch.view_of(self.session)
        if self._sessions[-1:] != [session]:
            self._sessions.append(session)
            self._sent = view
            return {"screen": len(self._sessions), "kit": dispatch.kit_of(session), "view": view}
        changed, self._sent = view != self._sent, view
        return {"screen": len(self._sessions), "view": view if changed else None}

    def _carry(self, screen, message):
        reply = dispatch.respond(self._sessions[screen - 1], message)
        reply["buffers"] = [
            f"data:;base64,{base64.b64encode(one).decode()}" for one in reply.get("buffers", [])
        ]
        return json.dumps({"reply": reply, "news": self._news()})

    def _serve(self, route):
        if "/script/" in route.request.url:
            session = self._sessions[int(route.request.url.rpartition("/")[2]) - 1]
            route.fulfill(body=session.script.read_text("utf-8"), content_type="text/javascript")
        else:
            styles = bundles.font_styles() + bundles.read(bundles.STATIC / "holder.css")
            route.fulfill(body=_PAGE % styles, content_type="text/html")


def _store(folder):
    store = open_store(folder)
    store._db.execute("PRAGMA synchronous=OFF")
    return store


def home(visitor, folder, size=SMARTBOARD, **options):
    """The home screen, and all that it leads to."""
    store = _store(folder)
    surroundings = Surroundings(partial(_pupils_server, store), whole=True)
    navigator = Navigator(store, surroundings, HomeSession)
    return Screen(visitor, lambda: navigator.showing, size, **options)


def board(
    visitor, folder, game, players, size=SMARTBOARD, robots=(), preset="rulebook", events=(), **more
):
    """A game on one screen. `events` arrange its luck, and `more` are its options."""
    store = _store(folder)
    plan = Plan(game, players, None, robots, preset, more)
    table = open_table(store, plan, seed=1)
    with store.transaction():
        for event in events:
            table._append(event, 0)
    session = BoardSession(table, lambda: None, whole=True)
    return Screen(visitor, lambda: session, size)


_servers = {}


def _pupils_server(store):
    if store.folder not in _servers:
        _servers[store.folder] = join_address_for(store, port=0)
    return _servers[store.folder]


class Classroom:
    """A room's `wall`, with the pupils' real server behind it."""

    def __init__(self, visitor, folder, game, size=SMARTBOARD, preset="rulebook", **options):
        self._visitor, store = visitor, _store(folder)
        self.room = open_room(store, Plan(game, (), None, (), preset, options), seed=1)
        self._server = _pupils_server(store)
        self.link = way_in(self.room, self._server, Where(_ORIGIN)).link
        session = RoomSession(self.room, self._server, lambda: None, whole=True)
        self.wall = Screen(visitor, lambda: session, size)

    def device(self, name, size=PHONE):
        return join(self._visitor, self.link, name, size)

    def fill(self, count):
        """Children whose devices have no page."""
        return [Pupil(self.link, name) for name in NAMES[:count]]

    def console(self, size=LAPTOP):
        session = RoomSession(self.room, self._server, private=True, whole=True)
        return Screen(self._visitor, lambda: session, size)
