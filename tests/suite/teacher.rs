//! The teacher's page, and decks made from any group.
