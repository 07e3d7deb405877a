"""Split typed or pasted text into names: one a line, between commas, or from an email's header."""

import re

from mathdice_widgets.classroom.class_lists.headings import folded

_BULLET = r"[•◦▪‣●○■□☐]\s*"
_NUMBERING = re.compile(
    rf"^(?:(?:\(?\d{{1,3}}\)|#?\d{{1,3}}(?:\.[-)]?|\s[-–]))(?:\s+|(?=[^\W\d]{{2}}))"
    rf"|[a-z]\)\s+|[-–—*·]\s+|{_BULLET})"
)
_ORDINAL_TEAMS = {"gruppe", "klasse", "mannschaft", "reihe", "team", "tisch"}
_ADDRESS = r"[^\s<>()\[\],;\"@]{1,64}@[^\s<>()\[\],;\"@]{1,255}"
_BRACKETED_ADDRESS = re.compile(rf"[<(\[]{_ADDRESS}[>)\]]")
_BARE_ADDRESS = re.compile(rf"(?<![^\s,;]){_ADDRESS}")
_AND = re.compile(r"(?:^|\s)(and|und|et|y|e(?= H?[IÍ])|&)\s")
_SUFFIXES = {"jr", "jnr", "sr", "snr", "ii", "iii", "iv"}
_SEXES = {"f", "m", "w", "h", "boy", "girl", "female", "male"}
_PLAIN = str.maketrans("，、،；؛“”„", ',,,;;"""', "\ufeff")


def names_in(text: str, for_a_class: bool = False) -> list[str]:
    """The names in a text, each with its first name first.

    A single line like "Ruiz, Ana" is two players, but `for_a_class` it is one child.

    >>> names_in("Ana, Ben and Cy."), names_in("1. Ruiz, Ana\\n2. Cole, Ben")
    (['Ana', 'Ben', 'Cy'], ['Ana Ruiz', 'Ben Cole'])
    """
    lines = _lines(text)
    if len(lines) == 1:
        lines = _one_line(lines[0])
    else:
        lines = [" ".join(_cells(line)) if "\t" in line else line for line in lines]
    entries = [entry for line in lines for entry in _entries(line)]
    parts = [_parts(entry) for entry in entries]
    if len(entries) == 1 and not _BRACKETED_ADDRESS.search(text):
        names = _split_at_and(parts[0])
        whole_names = all(" " in name for name in names)
        if for_a_class and len(names) == len(parts[0]) == 2 and not whole_names:
            return [first_name_first(entries[0])]
        return _without_closing_stop(names)
    two_a_line = not for_a_class and all(
        len(some) == 2 and " " in some[0] and " " in some[1] for some in parts
    )
    if not _BRACKETED_ADDRESS.search(text) and (two_a_line or _commas_separate(entries, parts)):
        names = [name for some in parts for name in some]
        return _without_closing_stop(_split_at_and(names))
    return [first_name_first(entry) for entry in entries]


def is_a_table(text: str) -> bool:
    """Whether the lines have columns, whose meaning only a heading or the teacher can give."""
    if _BRACKETED_ADDRESS.search(text):
        return False
    lines = [_BARE_ADDRESS.sub("", line).strip(" \t,;|") for line in _lines(text)]
    rows = [_parts(re.sub(r"[\t;|]", ",", line)) for line in lines]
    # A spreadsheet puts no space after its commas, and a person does.
    saved = sum(bool(re.search(r"[\t|]|[,;]\S", line)) for line in lines)
    if len(rows) == 1:
        return len(rows[0]) == 2 and bool(saved)
    later = [cell for row in rows for cell in row[1:]]
    facts = sum(bool(re.search(r"\d", cell)) or folded(cell) in _SEXES for cell in later)
    widths = [len(row) for row in rows]
    return (
        saved * 2 > sum(width > 1 for width in widths)
        or facts * 3 > len(later)
        or all(line.count(";") == 1 and "," not in line for line in lines)
        or (max(widths) > 2 and (len(set(widths)) == 1 or widths.count(2) * 2 > len(rows)))
    )


def unnumbered(line: str) -> str:
    """The line without its list number or bullet.

    German team names like "1. Gruppe" keep theirs.
    """
    rest = _NUMBERING.sub("", line.strip())
    ordinal = line.strip()[:1].isdigit() and folded(rest.partition(":")[0]) in _ORDINAL_TEAMS
    return line.strip() if ordinal else rest


def one_name(cell: str) -> str:
    """The name in a cell that holds just one."""
    return first_name_first(unnumbered(_BRACKETED_ADDRESS.sub("", cell)))


def first_name_first(name: str) -> str:
    """Turn "Last, First" round.

    >>> first_name_first("Quill, Idris, Jr.")
    'Idris Quill Jr.'
    """
    *others, final = [part.strip() for part in name.strip(" ,").split(",")]
    if len(others) > 1 and folded(final) in _SUFFIXES:
        return f"{others[-1]} {', '.join(others[:-1])} {final}"
    if not others or folded(final) in _SUFFIXES:
        return name.strip(" ,")
    return f"{final} {', '.join(others)}"


def _lines(text: str) -> list[str]:
    lines = [line.strip() for line in text.translate(_PLAIN).splitlines() if line.strip()]
    counted = [re.fullmatch(rf"0?{at}\s+(\D.*)", line) for at, line in enumerate(lines, 1)]
    if len(lines) > 1 and all(counted):
        return [match[1].lstrip("-– ") for match in counted if match]
    return [unnumbered(line) for line in lines] if len(lines) > 1 else lines


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("\t") if cell.strip()]


def _one_line(line: str) -> list[str]:
    """Split a single line at its tabs or list numbers, and drop a label such as "To:"."""
    if line.count(":") == 1 and re.search("[,;@]", line.partition(":")[2]):
        line = re.sub(r"^[^:,;]*:\s", "", line)
    if re.match(r"1[.)]", line):
        return re.split(r"\s(?=\d{1,3}[.)]\s)", line)
    if len(cells := re.split(r"[\t|]| / ", line)) > 2:
        return cells
    return [line]


def _entries(line: str) -> list[str]:
    """Split a line at semicolons, email addresses and quoted names, but not at commas."""
    line = _BRACKETED_ADDRESS.sub(";", line)
    if len(_BARE_ADDRESS.findall(line)) == 1 and ";" not in line and line.count(",") < 3:
        line = _BARE_ADDRESS.sub("", line).strip(" \t,-–:") or line
    line = _BARE_ADDRESS.sub(r";\g<0>;", line)
    line = re.sub(r'(?:^|(?<=[,;]))\s?"([^";]*)"\s?(?=[,;]|$)', r";\1;", line)
    entries = (unnumbered(" ".join(entry.split()).lstrip(", ")) for entry in line.split(";"))
    return [re.sub(r"^'(.*)'$", r"\1", entry) for entry in entries if entry.strip(" ,.")]


def _parts(entry: str) -> list[str]:
    """Split an entry at its commas, keeping a suffix like "Jr." with its name."""
    parts: list[str] = []
    for part in filter(None, map(unnumbered, entry.split(","))):
        if parts and folded(part) in _SUFFIXES:
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def _commas_separate(entries: list[str], parts: list[list[str]]) -> bool:
    """Whether several lines' commas stand between children, and not in "Ruiz, Ana"."""
    pairs = sum(len(some) == 2 for some in parts)
    first_names = sum(" " not in entry and "," not in entry for entry in entries)
    return (
        any(len(some) > 2 for some in parts)
        or 0 < pairs <= 2 * first_names
        or not any(", " in entry for entry in entries)
    ) and any("," in entry for entry in entries)


def _split_at_and(names: list[str]) -> list[str]:
    """Split a final "Ben and Cy", unless the list is of pairs, or it is like "Ortega y Gasset"."""
    *others, final = names or [""]
    joined = _AND.split(final)
    if len(joined) != 3 or any(map(_AND.search, others)):
        return names
    left, word, right = joined
    shortest = min(len(name.split()) for name in others or [left])
    if word in ("y", "e") and len(right.split()) < shortest:
        return names
    return [*others, *filter(None, (left, right))]


def _without_closing_stop(names: list[str]) -> list[str]:
    """Drop a full stop that ends the list, unless it belongs to an initial or an abbreviation."""
    if len(names) > 1 and not any(name.endswith(".") for name in names[:-1]):
        word = folded(names[-1].split()[-1])
        if len(word) > 1 and word not in _SUFFIXES:
            return [*names[:-1], names[-1].removesuffix(".")]
    return names
