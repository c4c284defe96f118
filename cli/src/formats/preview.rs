//! A PNG of a map as a skin draws it, for an artist to look at.

use super::skin;
use crate::reading::Files;
use anyhow::{Context, Result, anyhow, ensure};
use drunkard::{Beyond, FLIP_DIAGONALLY, FLIP_HORIZONTALLY, FLIP_VERTICALLY, Nudge, PaintedLayer, Point, Skin};
use drunkard_formats::maps::Map;
use png::{BitDepth, ColorType, Decoder, Encoder, Transformations};
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

/// The picture is held whole, at four bytes to a pixel. So are the skin's images, which may have as many in all.
const MOST_PIXELS: u64 = 1 << 27;

type Pixel = [u8; 4];

struct Image {
    width: u32,
    height: u32,
    pixels: Vec<Pixel>,
}

pub struct Preview<'a> {
    skin: Skin,
    path: &'a Path,
    files: &'a Files,
    /// Those that have been needed so far.
    images: HashMap<PathBuf, Image>,
}

/// How one picture is drawn.
struct Placement {
    /// The pixel under which its bottom left corner lies.
    foot: [i64; 2],
    flips: u8,
    opacity: f64,
}

impl<'a> Preview<'a> {
    pub fn load(path: &'a Path, files: &'a Files) -> Result<Self> {
        let read = || {
            let text = files.read_text(path)?;
            let is_toml = !text.trim_start().starts_with(['{', '<']);
            ensure!(is_toml, "it is not TOML: make a skin of it first, with `drunkard skin`");
            Skin::parse(&text).map_err(|error| anyhow!("{error}"))
        };
        let skin = read().with_context(|| format!("the skin {path:?}"))?;
        Ok(Self { skin, path, files, images: HashMap::new() })
    }

    /// Gives its warnings.
    pub fn write(&mut self, map: &Map, beyond: Beyond, out: &mut impl Write) -> Result<Vec<String>> {
        let layers = skin::paint(map, &self.skin, &skin::options_for(map, &self.skin, beyond))?;
        let inset = if beyond == Beyond::Margin { self.skin.margin() } else { 0 };
        let tiles = (map.width - 2 * inset, map.height - 2 * inset);
        let mut canvas = self.blank_canvas(tiles)?;
        for layer in &layers {
            self.draw_layer(layer, tiles.1, &mut canvas)?;
        }
        for thing in &map.things {
            let Some(picture) = self.skin.thing_picture(&thing.kind) else { continue };
            let foot = self.foot_of(thing.at - Point::new(inset as i32, inset as i32), tiles.1);
            self.draw(picture, Placement { foot, flips: 0, opacity: 1.0 }, &mut canvas)?;
        }

        let mut encoder = Encoder::new(out, canvas.width, canvas.height);
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(canvas.pixels.as_flattened())?;
        writer.finish()?;
        Ok(self.warnings(map, &layers))
    }

    fn warnings(&self, map: &Map, layers: &[PaintedLayer]) -> Vec<String> {
        let stand_ins = skin::stand_ins(map, |kind| self.skin.tile_names().any(|name| name == kind.name));
        let mut warnings = skin::warnings_of_slips(&self.skin, &map.kinds);
        warnings.extend(skin::warnings_of_stand_ins(stand_ins.iter(), "paint"));
        for name in layers.iter().filter(|layer| layer.has_near_misses).map(|layer| &*layer.name) {
            warnings.push(format!("the layer {name:?} lacks pictures that the map needs, so the closest are used"));
        }
        warnings
    }

    fn blank_canvas(&self, (columns, rows): (u32, u32)) -> Result<Image> {
        let (columns, rows) = (u64::from(columns), u64::from(rows));
        let [cell_width, cell_height] = <[u32; 2]>::from(self.skin.tile_size()).map(u64::from);
        let (width, height) = match self.skin.is_isometric() {
            true => (((columns + rows) * cell_width).div_ceil(2), ((columns + rows) * cell_height).div_ceil(2)),
            false => (columns * cell_width, rows * cell_height),
        };
        ensure!(
            width.saturating_mul(height) <= MOST_PIXELS,
            "with a skin, a picture of {width}x{height} is over 2^27 pixels"
        );
        Ok(Image { width: width as u32, height: height as u32, pixels: vec![[0; 4]; (width * height) as usize] })
    }

    /// The bottom left corner of a cell, or of the box round its diamond.
    fn foot_of(&self, cell: Point, rows: u32) -> [i64; 2] {
        let [width, height] = <[u32; 2]>::from(self.skin.tile_size()).map(i64::from);
        let (x, y) = (i64::from(cell.x), i64::from(cell.y));
        match self.skin.is_isometric() {
            true => [(x - y + i64::from(rows) - 1) * width / 2, (x + y) * height / 2 + height],
            false => [x * width, (y + 1) * height],
        }
    }

    fn draw_layer(&mut self, layer: &PaintedLayer, rows: u32, canvas: &mut Image) -> Result<()> {
        for (place, cell) in layer.cells.points().enumerate() {
            let Ok(picture) = u32::try_from(layer.pictures[place]) else { continue };
            let ([x, y], nudge) = (self.foot_of(cell, rows), layer.nudges.get(place).unwrap_or(&Nudge::NONE));
            let moved = layer.offset + Point::new(nudge.x.into(), nudge.y.into());
            let opacity = layer.opacity * f64::from(nudge.opacity) / f64::from(u8::MAX);
            let foot = [x + i64::from(moved.x), y + i64::from(moved.y)];
            self.draw(picture, Placement { foot, flips: layer.flips[place], opacity }, canvas)?;
        }
        Ok(())
    }

    fn draw(&mut self, picture: u32, Placement { foot, flips, opacity }: Placement, canvas: &mut Image) -> Result<()> {
        let source = self.skin.locate(picture).context("the skin needs a [[sheet]], to say where its pictures are")?;
        let (path, rect) = (self.path.with_file_name(&**source.image), source.rect);
        if !self.images.contains_key(&path) {
            let room = MOST_PIXELS - self.images.values().map(|image| image.pixels.len() as u64).sum::<u64>();
            let image = read_image(&path, room, self.files).with_context(|| format!("the skin's image {path:?}"))?;
            self.images.insert(path.clone(), image);
        }
        let image = &self.images[&path];
        let fits = rect.x as u32 + rect.width <= image.width && rect.y as u32 + rect.height <= image.height;
        ensure!(fits, "picture {picture} lies outside {path:?}: check its sheet's columns, rows and size");

        let is_swapped = flips & FLIP_DIAGONALLY != 0;
        let (width, height) = if is_swapped { (rect.height, rect.width) } else { (rect.width, rect.height) };
        let (left, top) = (foot[0], foot[1] - i64::from(height));
        let visible = |start: i64, length: u32, all: u32| start.max(0)..(start + i64::from(length)).min(all.into());
        let flipped = |along: i64, length: u32, flip: u8| {
            if flips & flip == 0 { along as u32 } else { length - 1 - along as u32 }
        };
        for y in visible(top, height, canvas.height) {
            for x in visible(left, width, canvas.width) {
                let (across, down) =
                    (flipped(x - left, width, FLIP_HORIZONTALLY), flipped(y - top, height, FLIP_VERTICALLY));
                let (across, down) = if is_swapped { (down, across) } else { (across, down) };
                let from = (rect.y as u32 + down) * image.width + rect.x as u32 + across;
                blend(
                    &mut canvas.pixels[y as usize * canvas.width as usize + x as usize],
                    image.pixels[from as usize],
                    opacity,
                );
            }
        }
        Ok(())
    }
}

fn blend(under: &mut Pixel, over: Pixel, opacity: f64) {
    let share_of = |pixel: Pixel| f64::from(pixel[3]) / f64::from(u8::MAX);
    let of_over = share_of(over) * opacity;
    if of_over == 1.0 {
        *under = over;
    } else if of_over > 0.0 {
        let of_under = share_of(*under) * (1.0 - of_over);
        for channel in 0..3 {
            let mixed = f64::from(over[channel]) * of_over + f64::from(under[channel]) * of_under;
            under[channel] = (mixed / (of_over + of_under)).round() as u8;
        }
        under[3] = ((of_over + of_under) * f64::from(u8::MAX)).round() as u8;
    }
}

/// It may have up to `room` pixels.
fn read_image(path: &Path, room: u64, files: &Files) -> Result<Image> {
    const DAMAGED: &str = "it is damaged, or not a PNG";
    files.check_regular(path)?;
    let mut decoder = Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().context(DAMAGED)?;
    let (width, height) = reader.info().size();
    ensure!(u64::from(width) * u64::from(height) <= room, "with it, the skin's images are over 2^27 pixels");
    let mut bytes = vec![0; reader.output_buffer_size().context(DAMAGED)?];
    let frame = reader.next_frame(&mut bytes).context(DAMAGED)?;
    let pixels = match frame.color_type {
        ColorType::GrayscaleAlpha => {
            bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
        }
        _ => bytes.as_chunks().0.to_vec(),
    };
    Ok(Image { width, height, pixels })
}
