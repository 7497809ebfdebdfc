//! The command, tried as a user would. One binary, because linking is the slow part.

mod any_picture;
mod bad_input;
mod barabashka;
mod dobble;
mod dobble_symbols;
mod errors;
mod first_release;
mod frozen;
mod groups;
mod layers;
mod library;
mod manual;
mod nothing_lost;
mod options;
mod oracle;
mod output;
mod own_art;
mod owned;
mod playable;
mod puzzles;
mod samples;
mod screens;
mod shop;
mod spellings;
mod sums;
mod svg_rules;
