"""A teacher's folder of lessons, as untidy as a real one."""

import base64
import json

LESSON = "Élodie's week 2 #1 (50%).ipynb"
SECRET = "Zebedee"
"""A child, whose name is everywhere in the folder but in the lesson's text."""
PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="  # noqa: E501
TEXT = """# Eggs & *boxes*

<!-- Sit Zebedee at the front. -->
<center style="color: green" onclick="alert(1)">Two boxes cost $3 and $4.</center>

![A box of eggs](egg box.png)"""
QUESTIONS = "Question,Calculation,Picture\nHow many eggs?,6 × 4,egg box.png\ntalk: 38 + 25,,\n"


def write_notebook(file, *cells, run=False):
    """A cell is code, or text if it is a tuple of one. With `run`, it is saved with results."""
    output = {"output_type": "stream", "name": "stdout", "text": SECRET}
    code = {"cell_type": "code", "execution_count": 1, "outputs": [output] if run else []}
    saved = [
        {"cell_type": "markdown", "source": cell[0], "metadata": {}}
        if isinstance(cell, tuple)
        else {**code, "source": cell, "metadata": {}}
        for cell in cells
    ]
    about = {"kernelspec": {"name": "conda-env", "display_name": "Mine", "language": "python"}}
    about |= {"widgets": {"state": SECRET}} if run else {}
    notebook = {"cells": saved, "metadata": about, "nbformat": 4, "nbformat_minor": 4}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(notebook), encoding="utf-8")
    return file


def teachers_folder(folder):
    cells = [
        (TEXT,),
        "from mathdice_widgets import *  # Zebedee needs counters.",
        'print(open("marks.csv").read().count(","), "marks")',
        'Steps("38 + 25")',
        'Quiz("questions.csv", pace="teacher")',
    ]
    write_notebook(folder / LESSON, *cells, run=True)
    write_notebook(folder / ".ipynb_checkpoints" / LESSON, (f"# {SECRET}",))
    write_notebook(folder / "9-powers.ipynb", ("# Powers, my way",))
    write_notebook(folder / "Untitled.ipynb", "")
    (folder / "cut short.ipynb").write_text('{"cells": [')
    (folder / f"._{LESSON}").write_bytes(b"\0\5\26\7")
    (folder / "egg box.png").write_bytes(base64.b64decode(PICTURE))
    (folder / "marks.csv").write_text(f"{SECRET},7\n")
    (folder / "questions.csv").write_text(QUESTIONS, encoding="utf-8")
    return folder
