### The rules and explanations of the set-like games.
