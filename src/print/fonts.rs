//! The glyphs that a PDF uses, and the fonts that carry just those.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, RawFace, Tag};

use super::PrintError;
use super::file::PdfFile;
use crate::draw::{DIGIT_HEIGHT, Weight};

/// Text is written as the numbers of its glyphs, in no standard order.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures glyphs in thousandths of the type size.
const UNITS: f32 = 1000.0;

pub struct Font {
    weight: Weight,
    pub id: Ref,
    glyphs: GlyphRemapper,
    /// By a glyph's number in the subset.
    characters: BTreeMap<u16, char>,
}

impl Font {
    pub fn new(weight: Weight, id: Ref) -> Self {
        Self { weight, id, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// What a page calls it.
    pub fn key(&self) -> Name<'static> {
        Name([b"F0", b"F1", b"F2"][self.weight as usize])
    }

    /// The text as a page shows it. Its glyphs join the subset.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let number = |character| {
            let number = self.glyphs.remap(self.weight.glyph(character).unwrap_or(0));
            self.characters.insert(number, character);
            number.to_be_bytes()
        };
        text.chars().flat_map(number).collect()
    }

    pub fn is_used(&self) -> bool {
        !self.characters.is_empty()
    }

    pub fn write(&self, file: &mut PdfFile) -> Result<(), PrintError> {
        let whole = self.weight.font_file();
        let subset = subsetter::subset(whole, 0, &self.glyphs)
            .map_err(|error| PrintError::Pdf(error.to_string()))?;
        // Older viewers and printers take the outlines only without their OpenType wrapping.
        let outlines =
            RawFace::parse(&subset, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        let face = Face::parse(whole, 0).ok();
        let (outlines, face) = outlines.zip(face).expect("the built-in font is sound");
        let name = format!("{}+Inter-{:?}", self.subset_tag(), self.weight);
        let (name, [glyphs, descriptor, program, text]) =
            (Name(name.as_bytes()), [(); 4].map(|()| file.next_id()));

        (file.pdf.type0_font(self.id).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(glyphs)
            .to_unicode(text);
        {
            let mut font = file.pdf.cid_font(glyphs);
            font.subtype(CidFontType::Type0).base_font(name).system_info(IDENTITY);
            let mut widths = font.font_descriptor(descriptor).widths();
            for (&number, &character) in &self.characters {
                widths.consecutive(number, [UNITS * self.weight.advance(character) as f32]);
            }
        }
        let scaled = |length: i16| f32::from(length) * UNITS / f32::from(face.units_per_em());
        let all = face.global_bounding_box();
        (file.pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
            .bbox(Rect::new(
                scaled(all.x_min),
                scaled(all.y_min),
                scaled(all.x_max),
                scaled(all.y_max),
            ))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(UNITS * DIGIT_HEIGHT as f32)
            .stem_v(f32::from(face.weight().to_number()) / 5.0)
            .font_file3(program);
        file.add_stream(program, outlines, Some(Name(b"CIDFontType0C")));

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&number, &character)| map.pair(number, character));
        file.add_stream(text, &map.finish(), None);
        Ok(())
    }

    /// Six capitals that tell it from another file's subset, should the two be merged.
    fn subset_tag(&self) -> String {
        let mix = |hash: u32, &character| hash.wrapping_mul(16_777_619) ^ u32::from(character);
        let hash = self.characters.values().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
