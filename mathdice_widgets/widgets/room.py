"""`Room`: the teacher's widget for a game that a class plays on its own devices."""

from collections.abc import Iterable

from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.relay import chosen_relay
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.options import read_count, read_switch
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.server.addresses import JoinAddress, servers_join_address
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.storage.folder import Folder, data_folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store
from mathdice_widgets.widgets.cells import this_cell
from mathdice_widgets.widgets.keywords import option_names, take_keywords
from mathdice_widgets.widgets.playing import HasResults, PlayingWidget
from mathdice_widgets.widgets.session_widget import switch_often


class Room(PlayingWidget[RoomSession]):
    """A game for a class on its own devices. This widget is the screen for the wall.

    game: a game's name, such as "equation_dice", or its class.
    players: names for the children to tap. Without them, they type their own.
    lan: let in other devices on this network. Not needed on Binder or JupyterHub.
    relay, site: let devices in through this MQTT broker, from the pupils' page on this site.
    nicknames: give everyone a made-up name, and take no real ones.
    ranking: False shows a goal for the whole class in place of its leaders.
    teams: for Equation Dice, a size from 2 to 4, or False for everyone to play alone.

    The other arguments are as in the games. Running the cell again goes back to the same room.

    >>> room = Room("equation_dice", preset="grade3", port=0)
    >>> len(room.code)
    5
    """

    _console: "Room | None" = None

    def __init__(
        self,
        game: object = "equation_dice",
        players: Iterable[str] | None = None,
        *,
        class_name: str | None = None,
        preset: str = "rulebook",
        teams: int | None = None,
        lan: bool = False,
        port: int | None = None,
        relay: str | None = None,
        site: str | None = None,
        nicknames: bool = False,
        ranking: bool = True,
        seed: int | str | None = None,
        resume: bool = True,
        data_dir: Folder = None,
        language: str | None = None,
        **options: object,
    ) -> None:
        with in_language(language, data_dir):
            definition = game_called(game)
            options = take_keywords(self, options, option_names(definition))
            for option, value in {"lan": lan, "nicknames": nicknames, "ranking": ranking}.items():
                read_switch(option, value)
            through = chosen_relay(relay, site)
            if relay and (lan or port is not None):
                raise Refusal("relay_or_lan")
            players = () if players is None and class_name is None else players
            plan = Plan(definition.name, players, teams, (), preset, options, class_name)
            store, cell = open_store(data_dir), this_cell()
            room = open_room(store, plan, nicknames, ranking, seed, resume, cell)
            super().__init__(RoomSession(room, through or join_address_for(store, lan, port)))
            self._carry_for(store.folder)
            self._attach_to_cell(store, cell)

    @property
    def code(self) -> str:
        """What the children type. With a relay it is empty until the room has been shown."""
        return self._session.code

    @property
    def console(self) -> "Room":
        """The teacher's private screen. Show it in another cell, away from the projector."""
        # marimo disconnects a widget, without closing it, when the cell that made it runs again.
        if self._console and getattr(self._console.comm, "_closed", False):
            self._console.close()
            self._console = None
        self._console = self._console or self._open_console()
        return self._console

    def _open_console(self) -> "Room":
        wall, console = self._session, Room.__new__(Room)
        with in_language(wall.language):
            room = LiveRoom(open_store(wall.room.store.folder), wall.room.id)
            PlayingWidget.__init__(console, RoomSession(room, wall.server, private=True))
        console._carry_for(room.store.folder)
        console._cell, console._owns_store = self._cell, True
        return console

    def _inherit(self, earlier: HasResults) -> None:
        """Take over the earlier widget's charts, and its console too if the room is the same."""
        super()._inherit(earlier)
        if isinstance(earlier, Room) and earlier._shown == self._shown:
            self._console, earlier._console = earlier._console, None

    def close(self) -> None:
        if self._console:
            self._console.close()
        super().close()


def join_address_for(store: Store, lan: bool = False, port: int | None = None) -> JoinAddress:
    """Return the running server's address if it suits, or else start a server in this kernel."""
    own = servers_join_address()
    if own and store.folder == data_folder() and port is None and (own.lan or not lan):
        return own
    from mathdice_widgets.server.pupils_server import host_from_notebook

    port = None if port is None else read_count("port", port, range(65536))
    switch_often()
    return host_from_notebook(store.folder, lan, port)
