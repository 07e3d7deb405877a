"""`mathdice explain`, which shows the ways to work each question out."""

import json
import sys
from typing import Any

import click

from mathdice_widgets.cli import common
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.reasons import Refusal, storable
from mathdice_widgets.storage.language import read_language, teachers_language

MOST_QUESTIONS = 20_000
_LONGEST_QUOTE = 200


@common.main.command(cls=common.TakesMaths)
@click.argument("questions", metavar="[QUESTION]...", nargs=-1)
@common.json_option
@common.language_option
def explain(questions: tuple[str, ...], as_json: bool, language: str | None) -> None:
    """Show the strategies for each question, such as "38 + 25" or "1/3 ÷ 7/9", step by step.

    With none, read one a line from standard input. Exits with 1 if any can't be read.
    """
    from mathdice_widgets.sessions.lessons.explaining import explained

    texts = _gathered(questions)
    if len(texts) > MOST_QUESTIONS:
        raise common.BadCall(sentence("too_many_questions", limit=MOST_QUESTIONS))
    listed: list[dict[str, Any]] = []
    with speaking(read_language(language or teachers_language())):
        for text in texts:
            try:
                listed.append(found := explained(text))
            except Refusal as refusal:
                click.echo(error := say(refusal.reason), err=True)
                quoted = storable(text.strip(), _LONGEST_QUOTE)
                unknown = dict.fromkeys(["answer", "topic"])
                listed.append({"question": quoted, **unknown, "strategies": [], "error": error})
            else:
                if not as_json:
                    click.echo(found.as_text() + "\n")
    if as_json:
        click.echo(json.dumps(listed))
    sys.exit(1 if any("error" in one for one in listed) else 0)


def _gathered(arguments: tuple[str, ...]) -> list[str]:
    """Without quotes, a shell hands 38 + 25 over as three arguments."""
    texts = common.unshielded(arguments)
    if any(text in tuple("+-−x×*/:÷") for text in texts[1:-1]):
        return [" ".join(texts)]
    return texts or [line for line in common.input_lines("no_question") if line.strip("\ufeff \t")]
