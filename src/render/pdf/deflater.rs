//! Compressing a PDF's streams.

use lopdf::{Dictionary, Stream};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

/// One compressor for all of a file's streams: making one costs more than a page does.
pub struct Deflater {
    state: Deflate,
    output: Vec<u8>,
}

impl Deflater {
    /// The usual one.
    pub fn new() -> Self {
        Self::with(DeflateConfig::new(2))
    }

    /// One for a long file's pages. Its buffers are small, as a page is, and as one is cleared twice for each.
    /// A hasty one takes under half the time for a page, which comes out a quarter larger.
    pub fn for_pages(is_hasty: bool) -> Self {
        let mut config = DeflateConfig::new(if is_hasty { 1 } else { 2 });
        config.mem_level = 5;
        config.window_bits = 13;
        Self::with(config)
    }

    fn with(config: DeflateConfig) -> Self {
        Self {
            state: Deflate::new_with_config(config),
            output: Vec::new(),
        }
    }

    /// `bytes`, compressed.
    pub fn compress(&mut self, bytes: &[u8]) -> &[u8] {
        self.state.reset();
        // Above zlib's bound for input that does not compress.
        let room = bytes.len() + bytes.len() / 4 + 128;
        self.output.resize(room.max(self.output.len()), 0);
        let status = self
            .state
            .compress(bytes, &mut self.output, DeflateFlush::Finish);
        assert!(
            matches!(status, Ok(Status::StreamEnd)),
            "the output has room for any input"
        );
        &self.output[..self.state.total_out() as usize]
    }

    /// A compressed stream of `bytes`, with these entries.
    pub fn stream(&mut self, mut entries: Dictionary, bytes: &[u8]) -> Stream {
        entries.set("Filter", "FlateDecode");
        Stream::new(entries, self.compress(bytes).to_vec())
    }
}
