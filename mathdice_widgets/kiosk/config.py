"""Exports `configure_jupyter_server`, for a school's `jupyter_server_config.py` to import."""

from mathdice_widgets.server.voila_settings import configure_jupyter_server

__all__ = ["configure_jupyter_server"]
