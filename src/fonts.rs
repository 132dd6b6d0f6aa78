//! Inter, the one typeface of the window and the printed page. `assets/fonts` has its licence.

pub static REGULAR: &[u8] = include_bytes!("../assets/fonts/Inter-Regular.otf");
pub static MEDIUM: &[u8] = include_bytes!("../assets/fonts/Inter-Medium.otf");
pub static BOLD: &[u8] = include_bytes!("../assets/fonts/Inter-SemiBold.otf");
