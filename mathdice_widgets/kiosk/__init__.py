"""The home screen as a Voilà page: on a laptop of its own, or inside a Jupyter server."""

import sys

# jsonschema does without this if it must. Its grammars check no format that Jupyter uses, and
# compiling them is most of the kiosk's start-up.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
