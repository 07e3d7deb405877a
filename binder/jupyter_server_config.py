from mathdice_widgets.kiosk.config import configure_jupyter_server

configure_jupyter_server(get_config())  # noqa: F821 - Jupyter provides it
