//! Bar charts as PNG.

use anyhow::anyhow;
use plotters::prelude::*;
use plotters::style::register_font;

use crate::language::text;

const WIDTH: i32 = 720;
const MARGIN: i32 = 20;
const ROW: i32 = 32;
const LABEL_CHARS: usize = 32;
const BARS_FROM: i32 = 350;
const LONGEST_BAR: i32 = 280;
const FONT: &str = "sans-serif";
const BAR: RGBColor = RGBColor(88, 101, 242);
const INK: RGBColor = RGBColor(35, 39, 42);

/// A heading, and a count for each label.
pub type Section = (String, Vec<(String, i64)>);

/// Draws the sections one under another, all to the same scale.
pub fn draw(sections: &[Section]) -> anyhow::Result<Vec<u8>> {
    register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| anyhow!("the font is unreadable"))?;
    let rows: usize = sections.iter().map(|(_, bars)| 1 + bars.len()).sum();
    let (width, height) = (WIDTH as u32, (2 * MARGIN + ROW * rows as i32) as u32);
    let most = sections.iter().flat_map(|(_, bars)| bars).map(|bar| bar.1).fold(1, i64::max);

    let mut pixels = vec![u8::MAX; (3 * width * height) as usize];
    {
        let canvas = BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area();
        let write = |text: &str, size: i32, at| {
            canvas.draw_text(text, &(FONT, size).into_font().color(&INK), at)
        };
        let mut top = MARGIN;
        for (heading, bars) in sections {
            write(heading, 23, (MARGIN, top + 6))?;
            for (label, count) in bars {
                top += ROW;
                let end = BARS_FROM + (count * i64::from(LONGEST_BAR) / most) as i32;
                write(&text::clip(label, LABEL_CHARS), 18, (2 * MARGIN, top + 7))?;
                canvas.draw(&Rectangle::new(
                    [(BARS_FROM, top + 5), (end, top + ROW - 5)],
                    BAR.filled(),
                ))?;
                write(&count.to_string(), 18, (end + 8, top + 7))?;
            }
            top += ROW;
        }
        canvas.present()?;
    }

    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(image)
}
