//! The records of an `.xls` file, and the numbers and strings in one.

use std::collections::VecDeque;

use super::unreadable::{Attempt, Unreadable};
use crate::diagnostic::message;

/// The kind of record that holds more of the one before.
const CONTINUE: u16 = 0x03C;

/// A record, with those that continue it.
pub struct Record<'a> {
    /// What it is.
    pub kind: u16,
    /// Where it starts in its stream.
    pub start: usize,
    /// What is still to be read of each part.
    parts: VecDeque<&'a [u8]>,
}

/// The records of a stream, up to any that is cut short.
pub fn records(stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    let part = |start: usize| {
        let &[kind, kind_high, length, length_high] = stream.get(start..)?.first_chunk()?;
        let length = usize::from(u16::from_le_bytes([length, length_high]));
        Some((
            u16::from_le_bytes([kind, kind_high]),
            stream[start + 4..].get(..length)?,
        ))
    };
    let mut next = 0;
    std::iter::from_fn(move || {
        let (kind, _) = part(next)?;
        let mut record = Record {
            kind,
            start: next,
            parts: VecDeque::new(),
        };
        while let Some((_, bytes)) =
            part(next).filter(|(kind, _)| next == record.start || *kind == CONTINUE)
        {
            record.parts.push_back(bytes);
            next += 4 + bytes.len();
        }
        Some(record)
    })
}

impl Record<'_> {
    /// Whether all of it has been read.
    pub fn is_used_up(&self) -> bool {
        self.parts.iter().all(|part| part.is_empty())
    }

    /// Its next bytes.
    pub fn bytes<const N: usize>(&mut self) -> Attempt<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            while self.is_between_parts() {
                self.parts.pop_front();
            }
            let next = self
                .parts
                .front_mut()
                .and_then(|part| part.split_off_first());
            *byte = *next.ok_or_else(|| Unreadable(message!("workbook-lacks-a-part")))?;
        }
        Ok(bytes)
    }

    fn is_between_parts(&self) -> bool {
        self.parts.front().is_some_and(|part| part.is_empty())
    }

    /// Its next number of two bytes.
    pub fn short(&mut self) -> Attempt<u16> {
        Ok(u16::from_le_bytes(self.bytes()?))
    }

    /// Several of those.
    pub fn shorts<const N: usize>(&mut self) -> Attempt<[u16; N]> {
        let mut shorts = [0; N];
        for short in &mut shorts {
            *short = self.short()?;
        }
        Ok(shorts)
    }

    /// A string that has its length and its flags before it.
    pub fn string(&mut self) -> Attempt<String> {
        let (length, [flags]) = (self.short()?, self.bytes()?);
        Ok(String::from_utf16_lossy(&self.characters(length, flags)?))
    }

    /// This many units of UTF-16. A flag says whether they have two bytes each, and a new part says so anew.
    pub fn characters(&mut self, length: u16, mut flags: u8) -> Attempt<Vec<u16>> {
        let mut units = Vec::new();
        for _ in 0..length {
            if self.is_between_parts() {
                [flags] = self.bytes()?;
            }
            units.push(if flags & 1 > 0 {
                self.short()?
            } else {
                self.bytes::<1>()?[0].into()
            });
        }
        Ok(units)
    }
}
