"""What is said in place of any screen."""

from mathdice_widgets.locales.catalogues import Words

BROWSER_WORDS = Words(
    "browser",
    {
        "old_browser": "This browser is too old for MathDice. It needs Safari 16, Chrome or Edge 105, or Firefox 121, or a newer one.",
        "old_for_site": "This browser is too old for this site. It needs Safari 16.4 (on an iPad, iPadOS 16.4), Chrome or Edge 112, or Firefox 121, or a newer one.",
        "locked_out": "This page can't open MathDice by itself. Use the page that opened when MathDice started, or the address in MathDice's own window. Every finished move is saved.",
    },
)
