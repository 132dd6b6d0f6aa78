//! Whether each real PDF gives its puzzles and nothing else, and how long a page takes.

use anyhow::Result;
use ninefold::internal::Cancel;
use ninefold::internal::scan::{Pdf, read_page};

use crate::common::cpu_time;
use crate::material::real::pdfs;

pub fn run() -> Result<()> {
    let (mut drawing, mut whole) = (Vec::new(), Vec::new());
    for (path, puzzles) in pdfs()? {
        let pdf = Pdf::open(std::fs::read(&path)?)?;
        let mut readings = Vec::new();
        for index in 0..pdf.pages() {
            let (page, time_to_draw) = cpu_time(|| pdf.page(index));
            let picture = page?.picture;
            let (read, time) = cpu_time(|| read_page(&picture, &Cancel::default()));
            readings.extend(read?.all);
            drawing.push(time_to_draw);
            whole.push(time_to_draw + time);
        }
        let clear = readings.iter().filter(|it| it.things_to_check().is_empty()).count();
        let (name, listed) = (path.file_name().unwrap_or_default().display(), readings.len());
        println!(
            "pdfs: {name}: {listed} listed of {puzzles}, {clear} with one solution and no doubt"
        );
    }
    drawing.sort();
    whole.sort();
    if let Some(slowest) = whole.last() {
        let median = whole[whole.len() / 2];
        let ratio = median.div_duration_f64(drawing[whole.len() / 2]);
        println!(
            "pdfs: CPU time of a page: median {median:.0?} ({ratio:.1} times drawing alone), \
             slowest {slowest:.0?}"
        );
    }
    Ok(())
}
