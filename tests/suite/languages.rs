//! Every language is whole, and fits its pages.
