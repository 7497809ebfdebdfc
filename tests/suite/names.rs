//! What Barabashka and Dobble say, in each language.
