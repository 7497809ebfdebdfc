### Worksheets, their keys, and the lesson pack.
