"""How much of a textbook `explain` covers, and how long one question takes.

The questions are made up, in the sorts that a Common Core series sets in each grade.
"""

from random import Random

from mathdice_widgets.sessions.lessons.explaining import explained
from tests.benchmarks.report import heading, p95, report, timed
from tests.support.notation import false_steps
from tests.support.textbook import GRADES, questions_for

EACH = 40


def main():
    heading("Explaining")
    explained("1 + 1")
    seconds, seen = [], {"1 + 1"}
    for grade in GRADES:
        texts = questions_for(grade, EACH, Random(grade))
        seconds += [timed(lambda text=text: explained(text)) for text in texts if text not in seen]
        seen.update(texts)
        found = list(map(explained, texts))
        missing = [one["question"] for one in found if not (one["topic"] and one["strategies"])]
        false = [line for one in found for line in false_steps(one)]
        share = 1 - len(missing) / len(found)
        figure = f"{share:.1%} of {len(found)} {missing[:8] or ''}, {len(false)} false steps"
        report(f"grade {grade}", figure, "95%, and none false", share >= 0.95 and not false)
    slow = p95(seconds)
    report("a question that is new, at p95", f"{slow * 1000:.1f} ms", "10 ms", slow < 0.01)


if __name__ == "__main__":
    main()
