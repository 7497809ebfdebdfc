### The rules and explanations of a deck made from any group.
