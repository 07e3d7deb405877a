"""The signs that differ from one country's schoolbooks to another's."""

from mathdice_widgets.locales.catalogues import Words

SIGNS = Words("signs", {"times_sign": "×", "divide_sign": "÷", "decimal_sign": "."})
SIGN_WORDS = Words("sign_words", {"part_of": "of", "to_the_nearest": "to the nearest"})
