//! sRGB colours.

/// A colour: its red, green and blue, each from 0 to 255.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// Full black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// The colour of the paper.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour written as `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// How light it prints in grey, from 0 to 1.
    pub fn luma(self) -> f64 {
        let [red, green, blue] = self.0.map(f64::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// This colour with a `share`, from 0 to 1, of `other`.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |a: u8, b: u8| (f64::from(a) * (1.0 - share) + f64::from(b) * share).round();
        Self(std::array::from_fn(|i| mix(self.0[i], other.0[i]) as u8))
    }

    /// The squared distance in RGB: enough to find a colour's nearest relative.
    pub fn distance(self, other: Self) -> u32 {
        (0..3)
            .map(|i| u32::from(self.0[i].abs_diff(other.0[i])).pow(2))
            .sum()
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
