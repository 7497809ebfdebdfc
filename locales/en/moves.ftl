### The moves of dials and solids, by name.
