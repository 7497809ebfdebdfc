### Dobble.
