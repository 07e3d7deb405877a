"""Chromium, made to lack what an older browser lacks."""

import pytest
from playwright.sync_api import expect

from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.web.old_browsers import guarded_page, guarded_widget
from tests.support.pages import PHONE, tap
from tests.support.servers import ROOT
from tests.support.site import hosting

TOO_OLD = "CSS.supports = () => false;"
DRAW = """async (text) => {
  const module = await import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  (await module.default()).render({ el: document.body });
}"""
UNREADABLE = "const syntax = of the #future;"
SLOW_TO_START = """{
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    for (const end = Date.now() + 2200; Date.now() < end; );
    URL.createObjectURL = createObjectURL;
    return createObjectURL(blob);
  };
}"""


def test_a_widget_that_is_slow_to_start_still_hears_its_replies(visitor, kiosk):
    page = visitor.open("about:blank", PHONE)
    page.add_init_script(SLOW_TO_START)
    page.goto(kiosk.url())
    tap(page, "Homework")
    page.get_by_label("The challenge code").fill("nonsense")
    tap(page, "Let's play!")
    expect(page.get_by_role("alert").filter(has_text="code")).to_be_visible()


def test_the_kiosk_and_the_pupils_page_say_that_a_browser_is_too_old(visitor, kiosk):
    page = visitor.open("about:blank", PHONE)
    page.add_init_script(TOO_OLD)
    page.goto(f"{kiosk.base}join?language=fr")
    expect(page.locator("body")).to_contain_text(
        "Ce navigateur est trop ancien", use_inner_text=True
    )
    expect(page.get_by_role("button")).to_have_count(0)
    page.route("**/voila.js*", lambda route: route.abort())
    page.goto(kiosk.url())
    expect(page.get_by_role("alert")).to_contain_text("too old for MathDice")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("lacking", "bundle"), [(TOO_OLD, "throw 1"), ("", UNREADABLE)])
def test_a_widget_says_so_even_if_its_bundle_cannot_be_read(visitor, lacking, bundle):
    page = visitor.open("about:blank")
    page.evaluate(f"() => {{ {lacking} }}")
    with speaking("es"):
        page.evaluate(DRAW, guarded_widget(bundle))
    expect(page.get_by_role("alert")).to_contain_text("demasiado antiguo")


def test_so_does_the_pupils_page(visitor):
    page = visitor.open("about:blank")
    with speaking("de"):
        guard, module = guarded_page(UNREADABLE)
    page.set_content(f"<body><script>{guard}</script><script type=module>{module}</script>")
    expect(page.get_by_role("alert")).to_contain_text("zu alt")
    assert len(visitor.problems) == 1
    visitor.problems.clear()


def test_the_site_tells_safari_16_3_that_it_needs_16_4(visitor, site_host):
    page = visitor.open("about:blank", locale="de-DE")
    page.add_init_script("""RegExp = new Proxy(RegExp, { apply(real, _, [text, ...rest]) {
      if (String(text).startsWith("(?<")) throw new SyntaxError("invalid group specifier name");
      return real(text, ...rest);
    } })""")
    page.goto(site_host.url)
    expect(page.get_by_role("alert")).to_contain_text("zu alt")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4")
    assert not [path for path in site_host.asked if "/files/" in path]


SAFARIS_VOICES = [
    ("com.apple.speech.synthesis.voice.Albert", "en-US"),
    ("com.apple.eloquence.en-GB.Grandpa", "en-GB"),
    ("com.apple.voice.compact.de-DE.Anna", "de-DE"),
    ("com.apple.voice.compact.en-AU.Karen", "en-AU"),
    ("com.apple.voice.compact.en-GB.Daniel", "en-GB"),
]


def test_a_plain_voice_is_chosen_where_every_voice_is_marked_as_the_default(visitor):
    choose = """async ([listed, marked]) => {
      speechSynthesis.getVoices = () => listed.map(([voiceURI, lang], at) =>
        ({ voiceURI, lang, localService: true, default: (marked ?? at) === at }));
      (await import("./words.js")).kit.language = "en";
      return (await import("./voice.js")).ownVoice().voiceURI.split(".").pop();
    }"""
    with hosting(ROOT / "mathdice_widgets/web/core") as host:
        page = visitor.open(host.url, locale="en-GB")
        page.route("**/*.css", lambda route: route.fulfill(content_type="text/javascript"))
        assert page.evaluate(choose, [SAFARIS_VOICES, None]) == "Daniel"
        assert page.evaluate(choose, [SAFARIS_VOICES[:4], None]) == "Karen"
        assert page.evaluate(choose, [SAFARIS_VOICES[:3], None]) == "Grandpa"
        assert page.evaluate(choose, [SAFARIS_VOICES, 3]) == "Karen"
