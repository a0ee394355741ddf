"""Four in a row at speed: a search that looks ahead, an exact solver and an opening book."""

from gametree.engines.four.analysis import analyse as analyse
