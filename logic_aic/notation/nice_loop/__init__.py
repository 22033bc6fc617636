"""Nice Loop notation: `[r9c8]=1=[r9c4]-1-[r8c4]`."""
