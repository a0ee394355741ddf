"""Pictures: tree layout, SVG trees and boards, Graphviz export and charts."""

from gametree.drawing.picture import Picture
from gametree.drawing.stills import draw

__all__ = ["Picture", "draw"]
