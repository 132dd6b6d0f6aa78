//! The font families, from Debian's packages, and their split. `docs/training.md` lists the
//! packages.

use std::path::Path;

use ab_glyph::FontArc;
use anyhow::{Context, Result};
use rand::seq::IndexedRandom;

use super::Random;
use super::canvas::{Raster, Typeset};

/// A family: its files under `/usr/share`, with `*` standing for each of the faces that follow.
type FontFamily = (&'static str, &'static str);

pub const TRAINING: &[FontFamily] = &[
    ("texmf/fonts/opentype/public/tex-gyre/texgyreheros*.otf", "-regular -bold cn-regular cn-bold"),
    ("texmf/fonts/opentype/public/tex-gyre/texgyreadventor-*.otf", "regular bold"),
    ("texmf/fonts/opentype/public/tex-gyre/texgyrebonum-*.otf", "regular bold"),
    ("texmf/fonts/opentype/public/tex-gyre/texgyrepagella-*.otf", "regular bold"),
    ("texmf/fonts/opentype/public/tex-gyre/texgyreschola-*.otf", "regular bold"),
    ("fonts/truetype/liberation2/LiberationSans-*.ttf", "Regular Bold"),
    ("fonts/truetype/liberation2/LiberationSerif-*.ttf", "Regular Bold"),
    ("fonts/truetype/liberation2/LiberationMono-*.ttf", "Regular Bold"),
    ("fonts/truetype/dejavu/DejaVu*.ttf", "Sans Sans-Bold SansMono Serif Serif-Bold"),
    ("fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-*.ttf", "Thin Light Regular Medium Black"),
    ("fonts/opentype/roboto/slab/RobotoSlab-*.otf", "Light Regular Bold"),
    ("fonts/truetype/open-sans/OpenSans-*.ttf", "Light Regular Semibold ExtraBold CondBold"),
    ("fonts/truetype/andika/Andika-*.ttf", "Regular Bold"),
    ("fonts/truetype/averia-gwf/AveriaSansGWF-*.ttf", "Light Bold"),
    ("fonts/truetype/clear-sans/ClearSans-*.ttf", "Light Regular Bold"),
    ("fonts/truetype/cmu/cmun*.ttf", "rm bx ss sx tt orm"),
    ("fonts/truetype/comfortaa/Comfortaa-*.ttf", "Light Bold"),
    ("fonts/truetype/crosextra/Carlito-*.ttf", "Regular Bold"),
    ("fonts/truetype/firacode/FiraCode-*.ttf", "Light Regular Bold"),
    ("fonts/truetype/fonts-oldstandard/OldStandard-*.ttf", "Regular Bold"),
    ("fonts/truetype/play/Play-*.ttf", "Regular Bold"),
    ("fonts/truetype/routed-gothic/routed-*.ttf", "gothic gothic-narrow gothic-wide"),
    ("fonts/truetype/tuffy/Tuffy*.ttf", " _Bold"),
    ("fonts/truetype/vollkorn/Vollkorn-*.ttf", "Regular Medium Bold"),
    ("fonts/opentype/b612/B612-*.otf", "Regular Bold"),
    ("fonts/opentype/bebas-neue/BebasNeue-*.otf", "Book Bold"),
    ("fonts/opentype/cabin/Cabin-*.otf", "Regular Bold"),
    ("fonts/opentype/comic-neue/ComicNeue-*.otf", "Regular Bold"),
    ("fonts/opentype/courier-prime/Courier Prime*.otf", ""),
    ("fonts/opentype/dosis/Dosis-*.otf", "Light Medium Bold"),
    ("fonts/opentype/ebgaramond/EBGaramond*-Regular.otf", "08 12"),
    ("fonts/opentype/junction/*.otf", "Junction"),
    ("fonts/opentype/jura/Jura-*.otf", "Regular Bold"),
    ("fonts/opentype/league-spartan/LeagueSpartan-*.otf", "Light Regular SemiBold Black"),
    ("fonts/opentype/linux-libertine/Lin*.otf", "Libertine_R Libertine_RB Biolinum_R"),
    ("fonts/opentype/national-park/NationalPark-*.otf", "Regular Heavy"),
    ("fonts/opentype/ocr-b/*.otf", "OCRB"),
    ("fonts/opentype/sora/Sora-*.otf", "Light Regular Bold"),
    ("fonts/opentype/yanone-kaffeesatz/YanoneKaffeesatz-*.otf", "Regular Bold"),
];

pub const HANDWRITING: &[FontFamily] = &[
    ("fonts/opentype/bwht/BecauseWe*-Regular.otf", "Build Learn Organize"),
    ("fonts/opentype/bwht/BecauseWe*-Regular.otf", "Mentor Connect Create"),
    ("fonts/opentype/dancingscript/DancingScript-*.otf", "Regular Bold"),
    ("fonts/truetype/breip/*.ttf", "Breip"),
    ("fonts/truetype/fifthhorseman/dkg*.ttf", " Bd It"),
    ("fonts/truetype/humor-sans/Humor-*.ttf", "Sans"),
    ("fonts/truetype/kiloji/kiloji*.ttf", " _p"),
    ("fonts/truetype/kristi/*.ttf", "Kristi"),
    ("fonts/truetype/seto/*.ttf", "setofont"),
    ("fonts/truetype/sjfonts/*.ttf", "Delphine SteveHand"),
];

/// No model is trained on these, nor on the next.
pub const HELD_OUT_HANDWRITING: &[FontFamily] = &[
    ("fonts/opentype/kaushanscript/KaushanScript-*.otf", "Regular"),
    ("fonts/truetype/rufscript/*.ttf", "Rufscript010"),
    ("fonts/truetype/yusei-magic/YuseiMagic-*.ttf", "Regular"),
];

pub const HELD_OUT: &[FontFamily] = &[
    ("fonts/opentype/inter/Inter-*.otf", "Light Regular Medium Bold"),
    ("fonts/opentype/cantarell/Cantarell-*.otf", "Light Regular Bold"),
    ("fonts/opentype/quattrocento/Quattrocento-*.otf", "Regular"),
    ("fonts/truetype/charis/CharisSIL-*.ttf", "Regular Bold"),
    ("fonts/truetype/crosextra/Caladea-*.ttf", "Regular Bold"),
    ("fonts/truetype/jetbrains-mono/JetBrainsMono-*.ttf", "Light Regular Bold"),
    ("fonts/truetype/karla/Karla-*.otf", "Regular Bold"),
    ("fonts/truetype/lato/Lato-*.ttf", "Light Regular Bold Black"),
    ("fonts/truetype/manrope/Manrope-*.ttf", "Light Regular Bold"),
    ("fonts/truetype/oxygen/Oxygen-*.ttf", "Sans Sans-Bold"),
    ("fonts/truetype/paratype/PT*.ttf", "S55F S75F N57F F55F F75F"),
    ("fonts/truetype/quicksand/Quicksand-*.ttf", "Regular Medium Bold"),
];

pub struct Families(Vec<Vec<FontArc>>);

impl Families {
    pub fn load(listings: &[FontFamily]) -> Result<Self> {
        let load = |file: String| {
            let path = Path::new("/usr/share").join(file);
            let missing = || format!("{}: docs/training.md lists the fonts", path.display());
            Ok(FontArc::try_from_vec(std::fs::read(&path).with_context(missing)?)?)
        };
        let family = |&(files, faces): &FontFamily| {
            faces.split(' ').map(|face| load(files.replace('*', face))).collect::<Result<_>>()
        };
        listings.iter().map(family).collect::<Result<_>>().map(Self)
    }

    /// A face, with every family equally likely.
    pub fn pick(&self, random: &mut Random) -> &FontArc {
        self.0.choose(random).and_then(|faces| faces.choose(random)).expect("no list is empty")
    }

    /// Two faces of one family, of which the first has at least a quarter more ink.
    pub fn bold_and_thin(&self, random: &mut Random) -> [&FontArc; 2] {
        let ink = |font| {
            let mut canvas = Raster::new(60.0, 60.0, [0.0; 3]);
            canvas.text(&Typeset::new(font, 40.0, [255.0; 3]), [30.0; 2], "8");
            canvas.0.iter().map(|&cover| f32::from(cover)).sum::<f32>()
        };
        loop {
            let faces = self.0.choose(random).expect("there are families");
            let pair = [(); 2].map(|()| faces.choose(random).expect("a family has faces"));
            if ink(pair[0]) > 1.25 * ink(pair[1]) {
                return pair;
            }
        }
    }
}
