"""One file a page. Its `draw()` gives the HTML below the toolbar."""
