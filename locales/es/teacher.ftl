### The teacher's page on the mathematics.
