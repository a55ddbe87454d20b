"""Computer players, and the simulator that pits them against each other."""
