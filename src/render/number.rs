//! Short decimals, as both PDF and SVG read them: no exponent, no needless zero.

use std::sync::LazyLock;

/// The decimals of a length: to a micrometre.
pub const LENGTH: u32 = 3;
/// The decimals of a scale or a turn, which a whole page's width multiplies.
pub const FACTOR: u32 = 6;

/// Writes `value` with at most `DECIMALS` decimals.
fn push<const DECIMALS: u32>(out: &mut Vec<u8>, value: f64) {
    let unit = 10_u64.pow(DECIMALS);
    let scaled = (value.abs() * unit as f64 + 0.5) as u64;
    let whole = scaled / unit;
    let mut fraction = scaled % unit;
    if value < 0.0 && scaled > 0 {
        out.push(b'-');
    }
    if whole > 0 || fraction == 0 {
        out.extend_from_slice(itoa::Buffer::new().format(whole).as_bytes());
    }
    if fraction > 0 {
        out.push(b'.');
    }
    while fraction > 0 {
        fraction *= 10;
        out.push(b'0' + (fraction / unit) as u8);
        fraction %= unit;
    }
}

/// Writes each value, and a space after it.
#[inline]
pub fn push_all<const DECIMALS: u32>(out: &mut Vec<u8>, values: &[f64]) {
    let small_numbers = &*SMALL_NUMBERS;
    for &value in values {
        // Most of a card's numbers are small and whole.
        let small = value as i8;
        if f64::from(small) == value {
            small_numbers[usize::from(small as u8)].push_to(out);
        } else {
            push::<DECIMALS>(out, value);
            out.push(b' ');
        }
    }
}

/// Each `i8`, by its bits. With such tables and a small buffer for deflating, a long PDF takes a sixth less time.
static SMALL_NUMBERS: LazyLock<[Written; 256]> =
    LazyLock::new(|| std::array::from_fn(|bits| Written::new(f64::from(bits as i8))));

/// A number of up to seven characters and a space, ready to be copied.
pub struct Written {
    padded: [u8; 8],
    len: usize,
}

impl Written {
    /// `value`, as a length.
    pub fn new(value: f64) -> Self {
        let mut text = Vec::with_capacity(8);
        push::<LENGTH>(&mut text, value);
        let mut padded = [b' '; 8];
        padded[..text.len()].copy_from_slice(&text);
        Self {
            padded,
            len: text.len() + 1,
        }
    }

    /// Writes it. Copying a fixed length and cutting it back is much quicker than copying its own.
    #[inline]
    pub fn push_to(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.len;
        out.extend_from_slice(&self.padded);
        out.truncate(end);
    }
}

/// Writes a transform's six numbers, each with a space after it.
pub fn push_matrix(out: &mut Vec<u8>, matrix: kurbo::Affine) {
    let coefficients = matrix.as_coeffs();
    push_all::<FACTOR>(out, &coefficients[..4]);
    push_all::<LENGTH>(out, &coefficients[4..]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_short_and_exact() {
        let mut out = Vec::new();
        push_all::<LENGTH>(
            &mut out,
            &[
                0.0, -0.0001, 0.05, -1.5, 63.5, 9.9996, 1e9, -0.0, -12.0, 100.0,
            ],
        );
        assert_eq!(out, b"0 0 .05 -1.5 63.5 10 1000000000 0 -12 100 ");
    }
}
