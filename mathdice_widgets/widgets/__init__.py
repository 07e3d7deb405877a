"""The ipywidgets: boards, their parts, charts and the home screen."""
