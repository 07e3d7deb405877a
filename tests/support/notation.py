"""Read the notation of `mathdice explain` as an outsider would, with nothing of the product's."""

import ast
import operator
import re
from fractions import Fraction

_NUMBER = re.compile(r"(?:(\d+) )?(\d+/\d+)|\d+(?:\.\d+)?")
_OPERATE = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_OPERATE |= {ast.Div: operator.truediv, ast.USub: operator.neg}


def value_of(side):
    """A mixed number has a space, and / binds more tightly than ÷."""
    quoted = _NUMBER.sub(lambda n: f'"{int(n[1] or 0) + Fraction(n[2] or n[0])}"', side)
    return _value(ast.parse(quoted.translate(str.maketrans("×÷−", "*/-")), mode="eval").body)


def _value(node):
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    parts = [node.operand] if isinstance(node, ast.UnaryOp) else [node.left, node.right]
    return _OPERATE[type(node.op)](*map(_value, parts))


def false_steps(found):
    """The equations that are false, or that end a strategy on anything but the answer."""
    answer = value_of(found["question"])
    if value_of(found["answer"]) != answer:
        yield f"{found['question']} = {found['answer']}"
    for strategy in found["strategies"]:
        for step in strategy["steps"]:
            left, right = map(value_of, step["equation"].split(" = "))
            if left != right or (step is strategy["steps"][-1] and right != answer):
                yield step["equation"]
