"""The Python behind each screen. A session takes the page's requests and returns views to draw."""
