### Geistesblitz and its larger relatives.
