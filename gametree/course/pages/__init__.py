"""Lessons as web pages. `export` writes them; kernel.py and outputs.py run inside them."""
