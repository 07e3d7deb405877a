"""A sentence for a browser that is too old. Its scripts are in a JavaScript that any can read."""

import json

from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.web.words import BROWSER_WORDS

# Together, these came in exactly Safari 16.0, Chrome 105 and Firefox 121.
_IS_NEW_ENOUGH = (
    '!!window.CSS && CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))")'
)
# Pyodide's script has static blocks in its classes. They came in Safari 16.4, with lookbehind.
_RUNS_PYTHON = '(function () { try { return RegExp("(?<=a)"); } catch (error) {} })()'
_LOOK = "margin:0;padding:2em;background:#2b2072;color:#fff;font:24px/1.4 sans-serif"
_COVERING = (
    "position:fixed;top:0;right:0;bottom:0;left:0;z-index:9999;padding-top:30vh;text-align:center"
)


def _quoted(words: object) -> str:
    return json.dumps(words).replace("<", "\\u003c")


def _note(look: str, sentence: str | None = None) -> str:
    """A function that puts the sentence, which is JavaScript, in an element."""
    sentence = sentence or _quoted(BROWSER_WORDS["old_browser"])
    return f"""function tellOld(holder) {{
  var note = holder.appendChild(document.createElement("p"));
  note.setAttribute("role", "alert");
  note.style.cssText = "{look}";
  note.textContent = {sentence};
}}"""


def page_guard(test: str = _IS_NEW_ENOUGH, sentence: str | None = None) -> str:
    """A classic script for the start of a page's body. A later one can ask `mathdiceTooOld`."""
    return f"""{_note(f"{_LOOK};{_COVERING}", sentence)}
var mathdiceTooOld = !({test});
if (mathdiceTooOld) tellOld(document.body);"""


def guarded_page(bundle: str, guard: str | None = None) -> tuple[str, str]:
    """A classic script, and the module that follows it. One that can't be read never starts."""
    unread = """addEventListener("load", function () {
  if (!mathdiceTooOld && !window.mathdiceStarted) tellOld(document.body);
});"""
    module = f"window.mathdiceStarted = true;\nif (!mathdiceTooOld) {{{bundle}}}"
    return f"{guard or page_guard()}\n{unread}", module


def guard_in_any_language(test: str = _IS_NEW_ENOUGH, word: str = "old_browser") -> str:
    """The guard of a static page, which is the same for all languages."""
    said = {}
    for language in LANGUAGES:
        with speaking(language):
            said[language] = BROWSER_WORDS[word]
    sentence = f"{_quoted(said)}[navigator.language.slice(0, 2)] || {_quoted(said['en'])}"
    return page_guard(test, sentence)


def guarded_site(bundle: str) -> tuple[str, str]:
    """The static site needs more of a browser."""
    test = f"{_IS_NEW_ENOUGH} && {_RUNS_PYTHON}"
    return guarded_page(bundle, guard_in_any_language(test, "old_for_site"))


def guarded_widget(bundle: str) -> str:
    """A module for anywidget, in which the bundle is only text until the browser has passed."""
    return f"""{_note(_LOOK)}
var tooOld = {{ render: function (widget) {{ tellOld(widget.el); }} }};
export default function () {{
  if (!({_IS_NEW_ENOUGH})) return tooOld;
  var text = {json.dumps(bundle, ensure_ascii=False)};
  var url = URL.createObjectURL(new Blob([text], {{ type: "text/javascript" }}));
  return import(url).then(function (module) {{ return module.default; }}, function (error) {{
    if (error instanceof SyntaxError) return tooOld;
    throw error;
  }}).finally(function () {{ URL.revokeObjectURL(url); }});
}}"""
