//! A PDF's numbered objects.

use pdf_writer::{Filter, Name, Pdf, Ref};

const COMPRESSION: u8 = 6;

pub struct PdfFile {
    pub pdf: Pdf,
    unused: Ref,
}

impl PdfFile {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), unused: Ref::new(1) }
    }

    pub fn next_id(&mut self) -> Ref {
        self.unused.bump()
    }

    pub fn add_stream(&mut self, id: Ref, bytes: &[u8], subtype: Option<Name>) {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION);
        let mut stream = self.pdf.stream(id, &packed);
        stream.filter(Filter::FlateDecode);
        if let Some(subtype) = subtype {
            stream.pair(Name(b"Subtype"), subtype);
        }
    }
}
