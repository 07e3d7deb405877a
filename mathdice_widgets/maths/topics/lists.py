"""Questions that are chosen one by one: by the teacher, or from each child's record."""

from collections.abc import Iterable

from mathdice_widgets.locales.catalogues import Sentences, Words
from mathdice_widgets.maths.questions import Question, read_fact, read_question
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.topics.kinds import Content, TopicKind, Values, items_in
from mathdice_widgets.reasons import Refusal, excerpt

SENTENCES = Sentences(
    "topics",
    {
        "next_is_whole_numbers": "Each child's next facts are in small whole numbers. Choose this topic without them.",
        "next_is_no_homework": "Each child's next facts can't be homework, because one code gives everyone the same game. Choose some tables, or another topic.",
        "next_is_not_on_paper": "Each child's next facts can't be printed, because a worksheet is the same for everyone. Choose some tables, or another topic.",
        "list_is_no_homework": "A list of facts doesn't fit in a challenge code. Choose their tables, or another topic.",
        "topic_facts": "{value} isn't a list of facts with whole answers up to 200. Try facts:7*8,42/6,9+5.",
        "topic_questions": "{value} isn't a list of questions. Try questions:345+78,1/2+1/4.",
    },
)


class NextFacts(TopicKind):
    """Each child's next facts. Any other parts of the topic say what to choose them from."""

    name, code_id, rank = "next", None, 0
    content, per_child = Content.FACTS, True
    words = Words("topic_next", {"title": "Each child's next facts"})

    def settle(self, topic: Topic, values: Values) -> Values:
        if Content.QUESTIONS in topic.contents:
            raise Refusal("next_is_whole_numbers")
        return ()

    def questions_in(self, topic: Topic, values: Values) -> Iterable[Question]:
        """These are for a player who has no record."""
        return read_topic("add:20").questions if len(topic.parts) == 1 else ()


class ListedFacts(TopicKind):
    name, code_id, rank = "facts", None, 1000
    content, is_list = Content.FACTS, True
    words = Words("topic_facts", {"title": ("1 chosen fact", "{count} chosen facts")})
    example = "facts:7*8,42/6,3+?=10"

    def read(self, typed: str) -> Iterable[Question | None]:
        facts = [read_fact(item) for item in items_in(typed)]
        if not facts or None in facts:
            raise Refusal("topic_facts", value=excerpt(typed.strip()))
        return facts

    def settle(self, topic: Topic, values: Values) -> Values:
        return values

    def questions_in(self, topic: Topic, values: Values) -> Iterable[Question]:
        return values

    def title(self, values: Values) -> str:
        count = len({fact.key for fact in values})
        return self.words.counted("title", count).format(count=count)


class ListedQuestions(ListedFacts):
    """A topic's values have no letters or spaces, so "of" is written @, and a space is _."""

    name, rank, content = "questions", 1001, Content.QUESTIONS
    words = Words("topic_questions", {"title": ("1 chosen question", "{count} chosen questions")})
    example = "questions:345+78,1/2+1/4"

    def read(self, typed: str) -> Iterable[Question | None]:
        items = typed.replace("@", " of ").replace("_", " ").strip(" ,;").split(",")
        questions = [read_question(item) for item in items]
        if None in questions:
            raise Refusal("topic_questions", value=excerpt(typed.strip()))
        return questions

    def spell(self, value: Question) -> str:
        return str(value).replace(" of ", "@").replace(" ", "_")


class Reviews(ListedQuestions):
    """A child's reviews in Today. They go between a teacher's own questions, and replace none."""

    name, rank = "reviews", 1002
    words = Words("topic_reviews", {"title": ("1 review", "{count} reviews")})
    example = "reviews:345+78,7*8"


def is_reviews(topic: str) -> bool:
    return topic.startswith(Reviews.name)


def topic_of_questions(questions: Iterable[Question]) -> str:
    """A topic that asks these in order. If all are facts, games of facts can play it too.

    >>> topic_of_questions([Question(7, "*", 8), Question.of("1 1/2", "of", 6)])
    'questions:7*8,1_1/2@6'
    """
    listed = tuple(questions)
    return (ListedFacts if all(one.is_fact for one in listed) else ListedQuestions)().text(listed)
