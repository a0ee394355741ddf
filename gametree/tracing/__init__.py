"""Watching a search from outside, and telling what it did."""

from gametree.tracing.recorder import record as record
from gametree.tracing.recorder import trace as trace
from gametree.tracing.steps import Known as Known
from gametree.tracing.steps import Step as Step
from gametree.tracing.steps import Trace as Trace
