//! What the referee and the rules say of a set.
