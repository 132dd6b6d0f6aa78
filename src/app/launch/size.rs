//! The window's size: as it was last left, and no larger than the screen.

use winit::dpi::LogicalSize;
use winit::window::Window;

/// A width and a height at the screen's scale, whatever the app's own zoom.
pub type Points = [u16; 2];

pub const FIRST: Points = [1060, 760];
const LEAST: Points = [480, 600];
/// What the window's frame and the desktop's panels may take of the screen.
const MARGIN: Points = [16, 80];

/// Called before the window is first shown.
pub fn restore(window: &Window, remembered: Option<Points>) {
    // Wayland does not say which screen a window is on until it is shown.
    let screen = window.current_monitor().or_else(|| window.available_monitors().next());
    let screen = screen.map(|it| it.size().to_logical::<u16>(it.scale_factor()).into());
    let [least, size] = fit(remembered.unwrap_or(FIRST), screen).map(LogicalSize::<u16>::from);
    window.set_min_inner_size(Some(least));
    let _ = window.request_inner_size(size);
}

/// The least size to allow, and the size to open at.
fn fit(wanted: Points, screen: Option<Points>) -> [Points; 2] {
    let screen = screen.filter(|screen| screen.iter().all(|&side| side >= 240));
    let room = |axis: usize| screen.map_or(FIRST[axis], |screen| screen[axis] - MARGIN[axis]);
    [LEAST, wanted].map(|size| [0, 1].map(|axis| size[axis].max(LEAST[axis]).min(room(axis))))
}

/// The window's size, unless the desktop has imposed it.
pub fn chosen(window: &Window, context: &egui::Context) -> Option<Points> {
    let (pixels, is_imposed) = context.input(|input| {
        let state = input.viewport();
        let is_imposed = [state.maximized, state.fullscreen, state.minimized].contains(&Some(true));
        (input.viewport_rect().size() * input.pixels_per_point, is_imposed)
    });
    let size = pixels / window.scale_factor() as f32;
    (!is_imposed).then(|| [size.x, size.y].map(|side| side.round() as u16))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_as_it_was_left_if_the_screen_has_room() {
        assert_eq!(fit([1500, 900], Some([1920, 1080])), [LEAST, [1500, 900]]);
        assert_eq!(fit([1500, 900], Some([1366, 768])), [LEAST, [1350, 688]]);
        assert_eq!(fit([0, 0], Some([1920, 1080])), [LEAST, LEAST]);
    }

    #[test]
    fn a_small_screen_lowers_the_least_size_too() {
        assert_eq!(fit(FIRST, Some([700, 500])), [[480, 420], [684, 420]]);
    }

    #[test]
    fn a_screen_of_unknown_size_gets_no_more_than_the_first_size() {
        for screen in [None, Some([0, 0])] {
            assert_eq!(fit([9000, 700], screen), [LEAST, [1060, 700]]);
        }
    }
}
