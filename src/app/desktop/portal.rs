//! What the XDG portal knows of a Linux desktop: whether it has dialogs, and whether it is dark.

use egui::Theme;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const COLOUR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

fn portal(interface: &'static str) -> zbus::Result<Proxy<'static>> {
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    Proxy::new(&Connection::session()?, name, path, interface)
}

pub(super) fn has_dialogs() -> bool {
    portal("org.freedesktop.portal.FileChooser")
        .is_ok_and(|chooser| chooser.get_property::<u32>("version").is_ok())
}

/// Keeps the window's idea of the system's theme true, which winit does only on Windows and macOS.
pub fn follow_theme(window: egui::Context) {
    let show = move |scheme: &OwnedValue| {
        let theme = if scheme.downcast_ref() == Ok(1_u32) { Theme::Dark } else { Theme::Light };
        window.options_mut(|options| options.fallback_theme = theme);
        window.request_repaint();
    };
    // With no portal the thread ends, and the window stays light.
    std::thread::spawn(move || -> zbus::Result<()> {
        let settings = portal("org.freedesktop.portal.Settings")?;
        let (group, key) = COLOUR_SCHEME;
        let changes =
            settings.receive_signal_with_args("SettingChanged", &[(0, group), (1, key)])?;
        show(&settings.call("Read", &COLOUR_SCHEME)?);
        for change in changes {
            let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
            show(&scheme);
        }
        Ok(())
    });
}
