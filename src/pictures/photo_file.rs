//! A PNG, JPEG, WebP, GIF or BMP file as pixels, with what it says of their colours and which way is up.

use std::{io::Cursor, path::Path};

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage,
    metadata::Orientation,
};
use moxcms::{ColorProfile, DataColorSpace, Layout};
use zune_jpeg::{
    JpegDecoder, JpegScale,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use crate::diagnostic::{Result, error};

/// The endings of pictures' files. Those from `heic` on cannot be read, but are no words either.
const EXTENSIONS: [&str; 13] = [
    "svg", "png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "heic", "heif", "avif", "tif",
    "tiff",
];
/// For a picture that is held whole while it is read. It admits the photos of a 64-megapixel camera.
const MOST_MEGAPIXELS: u64 = 70;
/// For a JPEG that is not progressive, as a camera's is. That is made smaller as it is read.
const MOST_JPEG_MEGAPIXELS: u64 = 210;
/// A JPEG is always reduced to at most this many pixels, which is more than any card needs.
const MOST_JPEG_PIXELS_KEPT: u64 = 40_000_000;
/// What a JPEG's sides can be divided by as it is read, smallest picture first.
const REDUCTIONS: [(u32, JpegScale); 3] = [
    (8, JpegScale::Eighth),
    (4, JpegScale::Quarter),
    (2, JpegScale::Half),
];

/// A picture as its file holds it.
pub struct Photo {
    /// With their transparency. They may be turned, and not in sRGB.
    pub pixels: RgbaImage,
    orientation: Orientation,
    profile: Option<ColorProfile>,
}

impl Photo {
    /// A picture whose pixels are upright and in sRGB.
    pub fn plain(pixels: RgbaImage) -> Self {
        Self {
            pixels,
            orientation: Orientation::NoTransforms,
            profile: None,
        }
    }

    /// Whether its width and its height change places once it is upright.
    pub fn is_on_its_side(&self) -> bool {
        use Orientation::*;
        matches!(
            self.orientation,
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH
        )
    }

    /// A part of it, turned and mirrored round the origin as the whole must be.
    pub fn upright(&self, part: kurbo::Rect) -> kurbo::Rect {
        use Orientation::*;
        let [a, b, c, d] = match self.orientation {
            NoTransforms => [1.0, 0.0, 0.0, 1.0],
            Rotate90 => [0.0, 1.0, -1.0, 0.0],
            Rotate180 => [-1.0, 0.0, 0.0, -1.0],
            Rotate270 => [0.0, -1.0, 1.0, 0.0],
            FlipHorizontal => [-1.0, 0.0, 0.0, 1.0],
            FlipVertical => [1.0, 0.0, 0.0, -1.0],
            Rotate90FlipH => [0.0, 1.0, 1.0, 0.0],
            Rotate270FlipH => [0.0, -1.0, -1.0, 0.0],
        };
        kurbo::Affine::new([a, b, c, d, 0.0, 0.0]).transform_rect_bbox(part)
    }

    /// Its pixels, upright and in sRGB.
    pub fn into_seen(self) -> RgbaImage {
        let mut image = DynamicImage::from(self.pixels);
        image.apply_orientation(self.orientation);
        let pixels = image.into_rgba8();
        let converted = self.profile.and_then(|profile| in_srgb(&pixels, &profile));
        converted.unwrap_or(pixels)
    }
}

/// Whether the file's name ends as a picture's does.
pub fn has_picture_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a file is a picture of pixels, by its contents or by its name. Any other is read as SVG.
pub fn is_photo(file: &[u8], path: &Path) -> bool {
    let is_named_svg = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("svg"));
    image::guess_format(file).is_ok()
        || unread_format(file).is_some()
        || (has_picture_extension(path) && !is_named_svg)
}

/// The name of a file's format, if it is a common one that we cannot read.
fn unread_format(file: &[u8]) -> Option<&'static str> {
    match (image::guess_format(file), file.get(4..12)) {
        (Ok(ImageFormat::Tiff), _) => Some("TIFF"),
        (_, Some(b"ftypavif" | b"ftypavis")) => Some("AVIF"),
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1")) => {
            Some("HEIC")
        }
        _ => None,
    }
}

/// Reads the contents of a file. Errors name `path`.
///
/// With `longest`, a JPEG may come out smaller, but with at least that many pixels along its longer
/// side. That takes a fraction of the time and the memory. A huge one always comes out smaller.
pub fn decode(file: &[u8], path: &Path, longest: Option<u32>) -> Result<Photo> {
    if let Some(format) = unread_format(file) {
        return Err(error!(
            "picture-format-not-read",
            file = path,
            format = format
        ));
    }
    let unreadable = |detail: &dyn std::fmt::Display| {
        error!(
            "picture-unreadable",
            file = path,
            detail = detail.to_string()
        )
    };
    let reader = ImageReader::new(Cursor::new(file))
        .with_guessed_format()
        .map_err(|error| unreadable(&error))?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder().map_err(|error| unreadable(&error))?;
    let (width, height) = decoder.dimensions();
    let limit = if is_jpeg && is_in_one_pass(file) {
        MOST_JPEG_MEGAPIXELS
    } else {
        MOST_MEGAPIXELS
    };
    if u64::from(width) * u64::from(height) > limit * 1_000_000 {
        let size = format!("{width}×{height}");
        return Err(error!(
            "picture-too-large",
            file = path,
            size = size,
            limit = limit
        ));
    }
    let orientation = decoder.orientation().map_err(|error| unreadable(&error))?;
    let profile = decoder.icc_profile().map_err(|error| unreadable(&error))?;
    // As in a browser, a profile that is broken or is for other pixels counts as none.
    let profile = profile.and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
    let image = if is_jpeg {
        let pixels = jpeg(file, width, height, longest, profile.as_ref()).map_err(|error| {
            if error.is_recoverable_eof() {
                error!("picture-cut-short", file = path)
            } else {
                unreadable(&error)
            }
        })?;
        DynamicImage::from(pixels)
    } else {
        DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?
    };
    Ok(Photo {
        pixels: image.into_rgba8(),
        orientation,
        profile,
    })
}

/// A JPEG's pixels. The `image` crate's own reader fills in a file that is cut short, and turns
/// CMYK into RGB before a profile can be applied.
fn jpeg(
    file: &[u8],
    width: u32,
    height: u32,
    longest: Option<u32>,
    profile: Option<&ColorProfile>,
) -> Result<RgbImage, DecodeErrors> {
    let is_wanted = |&(divisor, _): &(u32, JpegScale)| {
        let is_enough = longest.is_some_and(|longest| width.max(height) / divisor >= longest);
        let at_next_size = u64::from(2 * width / divisor) * u64::from(2 * height / divisor);
        is_enough || at_next_size > MOST_JPEG_PIXELS_KEPT
    };
    let reduction = REDUCTIONS.into_iter().find(is_wanted);
    let divisor = reduction.map_or(1, |(divisor, _)| divisor);
    let samples = |space| jpeg_samples(file, space, reduction.map(|(_, scale)| scale));
    let press = profile.filter(|profile| profile.color_space == DataColorSpace::Cmyk);
    let by_profile = press.and_then(|press| {
        let mut inks = samples(ColorSpace::CMYK).ok()?;
        // A JPEG holds how much of each ink is absent.
        inks.iter_mut().for_each(|ink| *ink = 255 - *ink);
        inks_in_srgb(&inks, press)
    });
    let rgb = match by_profile {
        Some(rgb) => rgb,
        None => samples(ColorSpace::RGB)?,
    };
    RgbImage::from_raw(width.div_ceil(divisor), height.div_ceil(divisor), rgb)
        .ok_or_else(|| "its size is not what it says".into())
}

/// How every JPEG is read: at any size, and bearing small slips.
fn jpeg_options() -> DecoderOptions {
    DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
}

/// Whether a JPEG holds its pixels from the top down. A progressive one sharpens them in passes.
fn is_in_one_pass(file: &[u8]) -> bool {
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), jpeg_options());
    decoder.decode_headers().is_ok()
        && decoder
            .info()
            .is_some_and(|info| !info.sof.is_progressive())
}

/// A JPEG's samples in this colour space. It bears the small slips that cameras make, but not an
/// end that comes before the last pixel.
fn jpeg_samples(
    file: &[u8],
    space: ColorSpace,
    scale: Option<JpegScale>,
) -> Result<Vec<u8>, DecodeErrors> {
    const END_MARKER: [u8; 2] = [0xFF, 0xD9];
    let options = jpeg_options()
        .jpeg_set_scale(scale)
        .jpeg_set_out_colorspace(space);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    // This makes an early end an error.
    decoder.set_incremental_mode(true);
    let samples = decoder.decode();
    match samples {
        // Some cameras leave out only the marker. A strict reading shows whether pixels are missing too.
        Err(error) if error.is_recoverable_eof() && is_in_one_pass(file) => {
            let ended = [file, &END_MARKER].concat();
            // A slice, as above: the whole decoder is compiled again for each type that it reads.
            let ended = ZCursor::new(ended.as_slice());
            let mut strict = JpegDecoder::new_with_options(ended, options.set_strict_mode(true));
            strict.decode().map_err(|_| error)
        }
        _ => samples,
    }
}

/// CMYK samples as sRGB. The press's darkest colour becomes black, as it does in a browser:
/// otherwise the picture is faded twice, by that press and by the user's printer.
fn inks_in_srgb(inks: &[u8], press: &ColorProfile) -> Option<Vec<u8>> {
    const GAMMA: f64 = 2.2;
    let light = |level: u8| (f64::from(level) / 255.0).powf(GAMMA);
    let darkest = light(converted(&[255; 4], press, Layout::Rgba, Layout::Rgb)?[1]);
    let stretched = |level: u8| {
        let share = (light(level) - darkest).max(0.0) / (1.0 - darkest);
        (255.0 * share.powf(1.0 / GAMMA)).round() as u8
    };
    let levels: Vec<u8> = (0..=255).map(stretched).collect();
    let mut rgb = converted(inks, press, Layout::Rgba, Layout::Rgb)?;
    for sample in &mut rgb {
        *sample = levels[usize::from(*sample)];
    }
    Some(rgb)
}

/// The pixels in sRGB, if `profile` is one for RGB or for grey.
fn in_srgb(pixels: &RgbaImage, profile: &ColorProfile) -> Option<RgbaImage> {
    let samples = match profile.color_space {
        DataColorSpace::Rgb => converted(pixels, profile, Layout::Rgba, Layout::Rgba)?,
        DataColorSpace::Gray if pixels.pixels().all(|p| p[0] == p[1] && p[1] == p[2]) => {
            let greys: Vec<u8> = pixels.pixels().flat_map(|p| [p[0], p[3]]).collect();
            converted(&greys, profile, Layout::GrayAlpha, Layout::Rgba)?
        }
        _ => return None,
    };
    RgbaImage::from_raw(pixels.width(), pixels.height(), samples)
}

/// Samples of `profile`, laid out as `from`, as samples of sRGB laid out as `to`.
fn converted(samples: &[u8], profile: &ColorProfile, from: Layout, to: Layout) -> Option<Vec<u8>> {
    let srgb = ColorProfile::new_srgb();
    let transform = profile.create_transform_8bit(from, &srgb, to, Default::default());
    let mut out = vec![0; samples.len() / from.channels() * to.channels()];
    transform.ok()?.transform(samples, &mut out).ok()?;
    Some(out)
}
