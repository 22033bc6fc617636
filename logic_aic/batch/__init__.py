"""Many requests in, one result each out: in order, in constant memory, on processes or a cluster."""
