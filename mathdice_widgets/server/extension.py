"""A Jupyter server extension that adds the pupils' routes, for Binder and JupyterHub."""

from datetime import UTC, datetime
from typing import Any

from mathdice_widgets.server.addresses import JoinAddress
from mathdice_widgets.server.routes import JOIN, routes
from mathdice_widgets.server.worker import Worker


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings

    def on_play() -> None:
        # Binder and JupyterHub stop a server that looks idle.
        settings["last_activity_times"]["mathdice"] = datetime.now(UTC)

    server.web_app.add_handlers(".*$", routes(settings["base_url"], Worker(), on_play))
    JoinAddress(settings["base_url"] + JOIN).announce()
