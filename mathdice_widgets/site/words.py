"""The messages that `mathdice site` prints. They are not translated."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "site",
    {
        "site_fetching": "Fetching {what}…",
        "site_compiling": "Preparing Python for the browser. The first time takes about a minute…",
        "site_writing": "Writing {path}…",
        "site_built": "Done. Put everything in {path} on any web host.",
        "not_a_site": "{path} holds something that isn't a MathDice site, so it was left alone. Choose a new or empty folder.",
        "cannot_fetch": "The site needs {what}, which couldn't be fetched. Check that this computer can reach npm's and pip's packages, and try again. What has arrived is kept.\n{why}",
        "cannot_compile": "{what} couldn't prepare the site's Python.\n{why}",
    },
    catalogues=None,
)
