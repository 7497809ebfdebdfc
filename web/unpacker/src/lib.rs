//! Unpacks the web page's engine. Brotli makes it a third smaller than gzip does.

use std::io::{Cursor, Read};

use brotli_decompressor::Decompressor;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The packed bytes that are read at a time.
const STEP: usize = 1 << 15;

/// Reads Brotli piece by piece. A browser optimises code while it runs, but uses the result only from the next call.
#[wasm_bindgen]
pub struct Unpacker(Decompressor<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Unpacker {
    /// One for these bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(packed: Vec<u8>) -> Self {
        Self(Decompressor::new(Cursor::new(packed), STEP))
    }

    /// Fills `piece` with the next bytes.
    pub fn fill(&mut self, piece: &mut [u8]) -> Result<(), JsError> {
        Ok(self.0.read_exact(piece)?)
    }
}
