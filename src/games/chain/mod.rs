//! Dominoes and "I have, who has": each card has one row's answer and another's question.

mod dealing;
pub mod dominoes;
mod ring;
pub mod who_has;
