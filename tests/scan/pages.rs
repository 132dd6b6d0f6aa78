//! Several puzzles in one picture, and files with pages.

use image::{RgbImage, imageops};
use ninefold::internal::Cancel;
use ninefold::internal::scan::{Pdf, ScanError, read_all, read_page};

use crate::material::board::DrawnBoard;
use crate::material::canvas::{Raster, Typeset};
use crate::material::game::{GridContents, TWO_DIGITS};
use crate::{PLAIN, PUZZLE, inter, picture, random};

const SECOND: &str =
    "2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3";
const THIRD: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const ANSWER: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each grid has its cells, its corner and the size of a cell.
fn page_of(grids: &[(&str, [f32; 2], f32)]) -> Raster {
    let mut canvas = Raster::new(740.0, 700.0, PLAIN.paper);
    for &(cells, corner, cell_size) in grids {
        let game = &GridContents::of_clues(cells);
        DrawnBoard { look: &PLAIN, fonts: [&inter(); 2], game, corner, cell_size }
            .draw(&mut canvas, &mut random());
    }
    canvas
}

fn on_a_page(page: RgbImage) -> Vec<String> {
    let readings = read_page(&picture(page), &Cancel::default()).unwrap();
    assert!(!readings.has_lost_a_variant);
    readings.all.iter().map(|reading| reading.givens.to_string()).collect()
}

#[test]
fn a_pictures_puzzles_are_listed_in_reading_order_whichever_way_it_is_turned() {
    let page = page_of(&[
        (SECOND, [20.0, 50.0], 30.0),
        (PUZZLE, [350.0, 20.0], 40.0),
        (THIRD, [20.0, 400.0], 30.0),
        (ANSWER, [420.0, 430.0], 24.0),
    ]);
    for pixels in [imageops::rotate90(&page.0), page.0] {
        let readings = read_all(&picture(pixels), &Cancel::default()).unwrap();
        let listed: Vec<_> = readings.all.iter().map(|it| it.givens.to_string()).collect();
        assert_eq!(listed, [SECOND, PUZZLE, THIRD]);
        assert_eq!(readings.most_prominent, 1);
    }
}

#[test]
fn answers_hints_and_empty_grids_are_left_out_of_a_page() {
    let hint = |(place, cell)| match (cell, place % 6) {
        ('.', 0) => char::from(ANSWER.as_bytes()[place]),
        ('.', _) => char::from(TWO_DIGITS),
        _ => '.',
    };
    let hints: String = PUZZLE.chars().enumerate().map(hint).collect();
    let page = page_of(&[
        (ANSWER, [20.0, 20.0], 34.0),
        (&hints, [380.0, 20.0], 34.0),
        ("", [20.0, 370.0], 34.0),
        (THIRD, [380.0, 370.0], 34.0),
    ]);
    assert_eq!(on_a_page(page.0), [THIRD]);
}

#[test]
fn a_grid_behind_a_title_is_a_cover() {
    let mut cover = page_of(&[(PUZZLE, [100.0, 80.0], 60.0)]);
    cover.0.iter_mut().for_each(|level| *level = 250 - (250 - *level) / 3);
    cover.text(&Typeset::new(&inter(), 80.0, PLAIN.ink), [370.0, 350.0], "SUDOKU");
    assert_eq!(on_a_page(cover.0), [""; 0]);
}

#[test]
fn a_misprinted_puzzle_stays_on_its_page() {
    let misprint = PUZZLE.replacen('5', "6", 1);
    let page = page_of(&[(&misprint, [20.0, 20.0], 34.0), (THIRD, [380.0, 20.0], 34.0)]);
    assert_eq!(on_a_page(page.0), [&misprint, THIRD]);
}

#[test]
fn an_answer_with_its_clues_in_small_print_is_left_out() {
    let solved = |(clue, digit)| if clue == '.' { digit } else { '.' };
    let solved: String = PUZZLE.chars().zip(ANSWER.chars()).map(solved).collect();
    let mut page = page_of(&[(&solved, [20.0, 20.0], 50.0)]);
    for (cell, clue) in (0..81_u8).zip(PUZZLE.chars()).filter(|&(_, clue)| clue != '.') {
        let centre = [cell % 9, cell / 9].map(|line| 45.0 + 50.0 * f32::from(line));
        page.text(&Typeset::new(&inter(), 15.0, PLAIN.ink), centre, &clue.to_string());
    }
    assert_eq!(on_a_page(page.0), [""; 0]);
}

#[test]
fn every_page_of_a_tiff_is_read_but_a_thumbnail_and_one_that_is_named_as_lost() {
    let mut file = std::io::Cursor::new(Vec::new());
    let mut encoder = tiff::encoder::TiffEncoder::new(&mut file).unwrap();
    for (cells, is_thumbnail) in [(PUZZLE, false), (SECOND, true), (THIRD, false)] {
        let page = page_of(&[(cells, [100.0, 80.0], 50.0)]).0;
        let mut image = encoder
            .new_image::<tiff::encoder::colortype::RGB8>(page.width(), page.height())
            .unwrap();
        image
            .encoder()
            .write_tag(tiff::tags::Tag::NewSubfileType, u32::from(is_thumbnail))
            .unwrap();
        image.write_data(&page).unwrap();
    }
    let mut palette = encoder.new_image::<tiff::encoder::colortype::Gray8>(8, 8).unwrap();
    palette.encoder().write_tag(tiff::tags::Tag::PhotometricInterpretation, 3_u16).unwrap();
    palette.write_data(&[0; 64]).unwrap();
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, file.into_inner()).unwrap();
    let mut convert = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold-cli"));
    let lines = convert.args(["convert", "--to", "line"]).arg(path.path()).assert();
    let lines = lines.success().stdout(format!("{PUZZLE}\n{THIRD}\n"));
    let message = String::from_utf8_lossy(&lines.get_output().stderr);
    assert!(message.contains("Page 3 is left out") && message.contains("Palette"), "{message}");
}

/// With no table of its objects, which a reader rebuilds.
fn pdf(pages: usize, in_trailer: &str) -> Vec<u8> {
    let numbers = 3..3 + pages;
    let kids: String = numbers.clone().map(|number| format!("{number} 0 R ")).collect();
    let page = |number| format!("{number} 0 obj\n<</Type/Page/Parent 2 0 R>>\nendobj\n");
    let objects: String = numbers.map(page).collect();
    let text = format!(
        "%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n\
         <</Type/Pages/MediaBox[0 0 595 842]/Count {pages}/Kids[{kids}]>>\nendobj\n{objects}\
         trailer\n<</Root 1 0 R{in_trailer}>>\n%%EOF\n"
    );
    text.into_bytes()
}

#[test]
fn a_pdf_with_too_many_pages_is_refused() {
    assert_eq!(Pdf::open(pdf(2000, "")).unwrap().pages(), 2000);
    assert_eq!(Pdf::open(pdf(2001, "")).unwrap_err(), ScanError::TooManyPages);
}

#[test]
fn a_pdf_that_needs_a_password_is_refused() {
    let hash = "5A".repeat(32);
    let lock =
        format!("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{hash}>/U<{hash}>>>");
    assert_eq!(Pdf::open(pdf(1, &lock)).unwrap_err(), ScanError::Encrypted);
}

#[test]
fn a_pdf_cut_short_anywhere_is_damaged() {
    let whole = pdf(3, "");
    for length in 0..whole.len() - 2 {
        let error = Pdf::open(whole[..length].to_vec()).unwrap_err();
        assert!(matches!(error, ScanError::DamagedPdf(_)), "{length}");
    }
    let error = Pdf::open(b"%PDF-1.4\nnothing\n%%EOF".to_vec()).unwrap_err();
    assert!(matches!(error, ScanError::DamagedPdf(_)));
}
