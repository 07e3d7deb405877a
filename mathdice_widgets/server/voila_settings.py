"""Voilà's settings, which are the same on a laptop and on Binder."""

from pathlib import Path
from typing import Any

from traitlets.config import Config

from mathdice_widgets.classroom.binder import HOME_NOTEBOOK, HOME_PATH, on_binder
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.server.own_lessons import fresh_notebook
from mathdice_widgets.storage.language import teachers_language
from mathdice_widgets.web.old_browsers import page_guard

TEMPLATE = "mathdice"


def configure(config: Config) -> None:
    voila = config.VoilaConfiguration
    # Voilà's own template links stylesheets on a CDN, and a school's filter can leave them hanging.
    voila.template = TEMPLATE
    # Otherwise any image under the root is served to anyone, without the token.
    voila.file_denylist = [".*"]
    # Every other extension that is installed would be sent too; plotly's alone is 5 MB.
    voila.extension_allowlist = [
        "anywidget",
        "mathdice-polyfills",
        "@jupyter-widgets/jupyterlab-manager",
        "@voila-dashboards/widgets-manager8",
    ]
    voila.page_config_hook = _page_config
    voila.prelaunch_hook = _set_xsrf_cookie
    voila.show_tracebacks = True  # Ours are one sentence: see MathDiceError.
    # A tab that crashes can't ask for its kernel to be stopped, so idle kernels are stopped. Their
    # games are already saved.
    config.MappingKernelManager.cull_idle_timeout = 120
    config.MappingKernelManager.cull_interval = 30


def configure_jupyter_server(config: Config) -> None:
    """For `jupyter_server_config.py`, where Voilà is an extension."""
    configure(config)
    config.VoilaConfiguration.prelaunch_hook = _before_a_page
    config.ServerApp.jpserver_extensions.update({"mathdice_widgets.server.extension": True})
    config.ServerApp.tornado_settings = {"compress_response": True}
    # Here a kernel may be a teacher's own notebook's, which mustn't go so soon.
    config.MappingKernelManager.cull_idle_timeout = 600


def _set_xsrf_cookie(request: Any, **_: object) -> None:
    """Without this cookie, a closing tab's request to stop its kernel is refused."""
    request.xsrf_token  # noqa: B018 - reading it sets the cookie


def _before_a_page(request: Any, **_: object) -> Any:
    """On Binder, show any lesson as the kiosk shows a teacher's."""
    _set_xsrf_cookie(request)
    path = request.path_args[0] if request.path_args else ""
    is_a_lesson = on_binder() and path.endswith(".ipynb") and Path(path).name != HOME_NOTEBOOK
    return fresh_notebook(Path(request.contents_manager.root_dir, path)) if is_a_lesson else None


def _page_config(page_config: dict[str, Any], base_url: str, **_: object) -> dict[str, Any]:
    home = base_url + HOME_PATH if on_binder() else f"../{HOME_NOTEBOOK}"
    with speaking(teachers_language()):
        guard = page_guard()
    # Voilà would fetch MathJax from a CDN, or send its own large copy. Give it an empty script
    # instead: the // turns the query string that Voilà appends into a comment.
    return page_config | {
        "fullMathjaxUrl": "data:,//",
        "mathdiceGuard": guard,
        "mathdiceHome": home,
    }
