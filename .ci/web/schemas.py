"""Print JSON Schemas of the views, requests and moves, for each `web/` folder. See declare.js."""

import json
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any, get_args, get_type_hints

import msgspec

from mathdice_widgets.engine.registry import games
from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Reason
from mathdice_widgets.relay.requests import BridgeRequest
from mathdice_widgets.sessions.requests import CommonRequest
from mathdice_widgets.sessions.session import Session

PACKAGE = "mathdice_widgets"
REF = "#/definitions/{name}"

Schema = dict[str, Any]


def load(package: str) -> None:
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


def descendants(base: type) -> Iterator[type]:
    for kind in base.__subclasses__():
        yield kind
        yield from descendants(kind)


def owner(kind: type) -> str:
    """The package whose `web/` folder is told of it: a game's, or the top one."""
    parts = kind.__module__.split(".")
    return ".".join(parts[:3]) if parts[1] == "games" else PACKAGE


def exchanges(requests: Any) -> dict[str, Any]:
    """Each request under its tag, with its reply."""
    return {
        kind.__struct_config__.tag: {"request": kind, "reply": kind.reply or {}}
        for kind in get_args(requests) or [requests]
    }


def described(session: Any) -> dict[str, Any]:
    return {"view": get_type_hints(session.view)["return"], "asks": exchanges(session.requests)}


def leaves(tree: Any) -> list[Any]:
    if isinstance(tree, dict):
        return [leaf for branch in tree.values() for leaf in leaves(branch)]
    return [tree]


def definitions(named: dict[str, Any], views: list[type]) -> Schema:
    """Each of `named` is a type, or a dict of more of the same."""
    schemas, found = msgspec.json.schema_components([*leaves(named), *views], ref_template=REF)
    in_order = iter(schemas)

    def schema_of(tree: Any) -> Schema:
        if not isinstance(tree, dict):
            return next(in_order)
        properties = {name: schema_of(branch) for name, branch in tree.items()}
        return {"type": "object", "properties": properties, "required": list(tree)}

    if clash := named.keys() & found.keys():
        raise SystemExit(f"Two types are called {min(clash)}.")
    if Reason.__name__ in found:
        found[Reason.__name__] = {"type": "string"}
    return found | {name: schema_of(tree) for name, tree in named.items()}


def main() -> None:
    named: dict[str, dict[str, Any]] = {
        PACKAGE: {"CommonAsks": exchanges(CommonRequest), "BridgeAsks": exchanges(BridgeRequest)}
    }
    load(f"{PACKAGE}.sessions")
    for game in games():
        package = f"{PACKAGE}.games.{game.folder.name}"
        load(package)
        named[package] = {"Move": game.rules.move_type}
    for session in descendants(Session):
        if "view" in vars(session):
            named[owner(session)][session.__name__] = described(session)
    by_folder = {
        f"{package.replace('.', '/')}/web": definitions(
            own, [view for view in descendants(View) if owner(view) == package]
        )
        for package, own in named.items()
    }
    print(json.dumps(by_folder))


if __name__ == "__main__":
    main()
