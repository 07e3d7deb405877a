"""The words of a station."""

from mathdice_widgets.locales.catalogues import Words

STATION_WORDS = Words(
    "station",
    {
        "tap_your_animals": "Tap your animals!",
        "leave_station": "Leave the station",
        "station_closed": "This station is closed. Ask your teacher.",
    },
)
