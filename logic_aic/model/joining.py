"""Two branches as one chain."""

from logic_aic.model.steps import Chain, Link
from logic_aic.model.walk import reverse


def joined(left: Chain, right: Chain, stem: Link | None = None) -> Chain:
    """Back along one branch to its head, and out along the other. With no stem, they share the head."""
    back = reverse(left)
    if stem is None:
        return Chain(back.nodes + right.nodes[1:], back.links + right.links)
    return Chain(back.nodes + right.nodes, (*back.links, stem, *right.links))
