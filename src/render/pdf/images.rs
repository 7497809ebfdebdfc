//! A raster as PDF image streams.

use lopdf::{Dictionary, Stream, dictionary};

use super::Deflater;
use crate::scene::Raster;

/// The image itself. A photo goes in as a JPEG file, and anything else loses nothing.
pub fn colors(raster: &Raster, deflater: &mut Deflater) -> Stream {
    let space = if raster.is_grey {
        "DeviceGray"
    } else {
        "DeviceRGB"
    };
    let mut entries = entries(raster, space);
    match &raster.jpeg {
        Some(file) => {
            entries.set("Filter", "DCTDecode");
            Stream::new(entries, file.clone())
        }
        None => deflater.stream(entries, &raster.samples()),
    }
}

/// How opaque each pixel is. None if all are wholly so.
pub fn soft_mask(raster: &Raster, deflater: &mut Deflater) -> Option<Stream> {
    if raster.is_opaque {
        return None;
    }
    let opacities: Vec<u8> = raster.pixels.pixels().map(|pixel| pixel[3]).collect();
    Some(deflater.stream(entries(raster, "DeviceGray"), &opacities))
}

fn entries(raster: &Raster, space: &str) -> Dictionary {
    dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => raster.pixels.width(),
        "Height" => raster.pixels.height(),
        "ColorSpace" => space,
        "BitsPerComponent" => 8,
    }
}
