"""On a small phone, held either way, a game's first and last screens show their buttons."""

import pytest

from mathdice_widgets.locales.catalogues import speaking
from tests.support.pages import layout_faults
from tests.support.screens import board

PHONES = [{"width": 360, "height": 640}, {"width": 640, "height": 360}]


def buttons_out_of_sight(page):
    faults = []
    for size in PHONES:
        page.set_viewport_size(size)
        faults += [(size, one) for one in layout_faults(page) if one.startswith("off the screen")]
    return faults


@pytest.mark.parametrize("language", ["en", "de"])
def test_equation_dice_on_a_topic_starts_and_reveals_with_no_scrolling(visitor, tmp_path, language):
    with speaking(language):
        screen = board(visitor, tmp_path, "equation_dice", ["Ana"], topic="times:6", rounds=1)
        screen.page.locator(".how").wait_for()
        assert buttons_out_of_sight(screen.page) == []
        screen.play(200)
        screen.page.locator(".reveal").wait_for()
        assert buttons_out_of_sight(screen.page) == []
        if language == "en":
            assert screen.page.locator(".onward button").inner_text() == "See the scores"
