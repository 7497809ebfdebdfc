//! Unpacks the web page's engine. Brotli makes it a third smaller than gzip does.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The `size` bytes that Brotli made into `packed`.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], size: usize) -> Result<Vec<u8>, JsError> {
    let mut bytes = vec![0; size];
    if brotli_decompressor::brotli_decode(packed, &mut bytes).decoded_size != size {
        return Err(JsError::new("the file is damaged"));
    }
    Ok(bytes)
}
