"""Pass a page's JSON messages to a session, and turn its views, replies and refusals into JSON.

Widgets, websockets and the static site all use this, so none of them reads a request itself.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import say, spoken
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import requests
from mathdice_widgets.sessions.menus import found_topics, topic_reading
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.folder import IN_A_BROWSER
from mathdice_widgets.web import bundles
from mathdice_widgets.web.steps.words import STEPS_WORDS

LONGEST_ID = 64

Message = dict[str, Any]


def kit_of(session: Session) -> Message:
    with speaking(session.language):
        return dict(spoken(bundles.kit(session.words, session.relay)))


def view_of(session: Session) -> Message:
    with speaking(session.language):
        return dict(spoken(session.view()))


def read(sent: object, kinds: Any) -> Any:
    """Validate what a page sent, and convert it to one of the union `kinds`."""
    try:
        return msgspec.convert([sent], _holder_of(kinds)).held
    except (msgspec.ValidationError, UnicodeError):
        raise Refusal("not_understood") from None


@cache
def _holder_of(kinds: Any) -> Any:
    """Wrap a union in a Struct. msgspec caches its analysis of a Struct, but not of a union."""
    return msgspec.defstruct("Holder", [("held", kinds)], array_like=True)


def id_of(message: object) -> str | None:
    request_id = message.get("id") if isinstance(message, dict) else None
    return request_id[:LONGEST_ID] if isinstance(request_id, str) else None


def refused(session: Session, request_id: str | None, refusal: Refusal) -> Message:
    if IN_A_BROWSER and "path" in refusal.reason.details:
        refusal = Refusal("browser_storage")
    with speaking(session.language):
        return {"id": request_id, "refused": say(refusal.reason)}


def reply(
    session: Session,
    request_id: str,
    action: Callable[[], View | None],
    let_through: tuple[type[Refusal], ...] = (),
) -> Message:
    """Call `action`, and return a reply with its result or with the reason it was refused."""
    try:
        with speaking(session.language):
            return {"id": request_id, **(spoken(action()) or {})}
    except let_through:
        raise
    except Refusal as refusal:
        return refused(session, request_id, refusal)


def respond(session: Session, message: Any) -> Message | None:
    """Handle a page's `{id, request}` and return the reply. A message with no id is ignored."""
    if (request_id := id_of(message)) is None:
        return None
    return reply(session, request_id, lambda: _handle(session, message.get("request"), request_id))


def is_long_job(session: Session, message: object) -> bool:
    request = message.get("request") if isinstance(message, dict) else None
    kind = request.get("type") if isinstance(request, dict) else None
    return any(kind == job.__struct_config__.tag for job in session.long_jobs)


def _handle(session: Session, sent: object, request_id: str) -> View | None:
    match request := read(sent, session.requests | requests.CommonRequest):
        case requests.Ping():
            session.changed()
            return None
        case requests.FetchPlotly():
            return requests.Bytes([bundles.plotly_script()])
        case requests.FetchSteps():
            script = bundles.read(bundles.STATIC / "steps_panel.js")
            return requests.GamePart(script, dict(STEPS_WORDS))
        case requests.FetchRelay():
            return requests.GamePart(bundles.read(bundles.STATIC / "relay.js"), {})
        case requests.ReadTopic(text, homework):
            return topic_reading(text, homework)
        case requests.SearchTopics(text, grade):
            return found_topics(text, grade)
        case requests.FetchPart(name, part):
            game = stored_as(name)
            bundle = game.bundle(f"{part}.js")
            return requests.GamePart(
                bundles.read(bundle) if bundle.exists() else None, dict(game.words)
            )
    return session.handle(request, request_id)
