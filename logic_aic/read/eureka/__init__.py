"""Eureka notation: chains, loops and krakens."""

from logic_aic.read.eureka.row import next_chain
from logic_aic.read.eureka.steps import read_branch, starts_chain, take
from logic_aic.read.eureka.wrapping import unwrapped

__all__ = ["next_chain", "read_branch", "starts_chain", "take", "unwrapped"]
