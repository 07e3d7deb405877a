"""The messages that the servers print in the terminal. They are not translated."""

from mathdice_widgets.locales.catalogues import Sentences

PROGRAMMERS = Sentences(
    "programmers",
    {
        "port_in_use": "Port {port} is in use. Choose another with --port, or leave --port out.",
        "port_taken": "Another program has port {port}. Choose another with port=, or leave port= out.",
        "port_refused": "Port {port} can't be opened ({why}). Choose another with --port.",
        "old_ipywidgets": 'The home screen needs ipywidgets 8. Upgrade it, and run this again:\n"{python}" -m pip install "ipywidgets>=8.1"',
        "kiosk_ready": "MathDice is ready. Open this address, and press Ctrl+C here to stop:\n{url}",
        "kiosk_lan": "Pupils on this network can join at {address}",
        "kiosk_no_network": "This computer is on no network yet. Pupils can join as soon as it is.",
        "kiosk_data": "Games are saved in {path}",
    },
    None,
)
