### The edge of a sheet of cards, the checklist and the printer test.
