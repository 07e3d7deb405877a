"""The mistakes that are recognised. Naming one needs no arithmetic, and so no SymPy."""

from enum import StrEnum


class Kind(StrEnum):
    RUNNING_EQUALS = "running_equals"
    ANSWER_NEXT = "answer_next"
    LEFT_TO_RIGHT = "left_to_right"
    REVERSED_SIGN = "reversed_sign"
    REVERSED_ORDER = "reversed_order"
    SMALLER_FROM_LARGER = "smaller_from_larger"
    LOST_CARRY = "lost_carry"
    OFF_BY_ONE = "off_by_one"
    NEIGHBOUR_FACT = "neighbour_fact"
    WRONG_OPERATION = "wrong_operation"
    TIMES_ZERO = "times_zero"
    TOPS_AND_BOTTOMS = "tops_and_bottoms"
    BIGGER_DENOMINATOR = "bigger_denominator"
    LONGER_DECIMAL = "longer_decimal"
    POWER_AS_TIMES = "power_as_times"
    NEGATIVE_SUBTRACTION = "negative_subtraction"
    SIGN_OF_PRODUCT = "sign_of_product"


SENTENCE_CODES = {
    Kind.RUNNING_EQUALS: ("ask_running_equals", "steps_running_equals"),
    Kind.ANSWER_NEXT: ("ask_answer_next", "steps_answer_next"),
    Kind.LEFT_TO_RIGHT: ("ask_left_to_right", "steps_left_to_right"),
    Kind.REVERSED_SIGN: ("ask_reversed_sign", "steps_reversed_sign"),
    Kind.REVERSED_ORDER: ("ask_reversed_order", "steps_reversed_order"),
    Kind.SMALLER_FROM_LARGER: ("ask_smaller_from_larger", "steps_smaller_from_larger"),
    Kind.LOST_CARRY: ("ask_lost_carry", "steps_lost_carry"),
    Kind.OFF_BY_ONE: ("ask_off_by_one", "steps_off_by_one"),
    Kind.NEIGHBOUR_FACT: ("ask_neighbour_fact", "steps_neighbour_fact"),
    Kind.WRONG_OPERATION: ("ask_wrong_operation", "steps_wrong_operation"),
    Kind.TIMES_ZERO: ("ask_times_zero", "steps_times_zero"),
    Kind.TOPS_AND_BOTTOMS: ("ask_tops_and_bottoms", "steps_tops_and_bottoms"),
    Kind.BIGGER_DENOMINATOR: ("ask_bigger_denominator", "steps_bigger_denominator"),
    Kind.LONGER_DECIMAL: ("ask_longer_decimal", "steps_longer_decimal"),
    Kind.POWER_AS_TIMES: ("ask_power_as_times", "steps_power_as_times"),
    Kind.NEGATIVE_SUBTRACTION: ("ask_negative_subtraction", "steps_negative_subtraction"),
    Kind.SIGN_OF_PRODUCT: ("ask_sign_of_product", "steps_sign_of_product"),
}
"""For each kind, the question that a child is asked, and the steps that they can ask for."""
