//! The disk: reading files from it, and putting finished files on it safely.

pub mod publish;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::input::Input;

/// Reads files from the disk. A relative path counts from the working folder.
pub struct Disk;

impl Input for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }
}
