//! The whole lesson in one PDF.
