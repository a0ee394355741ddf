"""What runs inside a lesson's web page: its cells, and the Python behind them."""
