"""Watching a search from outside, and telling what it did."""

from gametree.tracing.recording import record, trace
from gametree.tracing.steps import Known, Step, Trace

__all__ = ["Known", "Step", "Trace", "record", "trace"]
