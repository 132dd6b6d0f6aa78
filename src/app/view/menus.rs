//! The menu bar.

use egui::{Align, Button, Key, Layout, Popup, RichText, Ui};

use crate::app::command::Command::{self, *};
use crate::app::settings::{Switch, Theme};
use crate::app::widgets::Controls;
use crate::app::words::one_line;
use crate::format::Form;
use crate::game::Mode;

#[derive(Clone, Copy)]
enum Item {
    Run(Command),
    Line,
    Menu(&'static str, &'static [Item]),
}

use Item::{Line, Menu, Run};

#[rustfmt::skip]
const MENUS: [(&str, &[Item]); 5] = [
    ("File", &[
        Run(New), Run(NewGame), Run(NewWindow), Line,
        Run(Open), Run(MyPuzzles), Line,
        Run(Save), Run(SaveAs), Line,
        Run(Print), Run(Export), Line,
        Run(Quit),
    ]),
    ("Edit", &[
        Run(Undo), Run(Redo), Line,
        Run(Copy), Run(CopyAs(Form::Line)),
        Menu("Copy as", &[
            Run(CopyAs(Form::Grid)), Run(CopyAs(Form::PencilMarks)), Run(CopyAs(Form::Spreadsheet)),
            Run(CopyAs(Form::Json)), Run(CopyAs(Form::SudokuPad)),
        ]),
        Run(Paste), Line,
        Run(SelectAll), Run(SwapKind), Line,
        Run(ClearAllButClues), Run(EditRules), Run(Retitle),
    ]),
    ("Puzzle", &[
        Run(SetMode(Mode::EnterClues)), Run(SetMode(Mode::Play)), Line,
        Run(Hint), Run(HintHere), Run(Walkthrough), Line,
        Run(Check), Run(Rewind), Run(FillCandidates), Run(FillSingles), Run(PauseClock), Line,
        Run(Solve), Run(Reveal), Run(HideSolution), Run(Watch),
    ]),
    ("View", &[
        Run(SetTheme(Theme::System)), Run(SetTheme(Theme::Light)), Run(SetTheme(Theme::Dark)), Line,
        Run(Toggle(Switch::Clock)), Run(Toggle(Switch::Mistakes)), Run(Toggle(Switch::Pairs)),
        Run(Toggle(Switch::FixedMarks)), Run(Toggle(Switch::Letters)), Run(Toggle(Switch::DigitFirst)),
        Run(ShowPicture), Line,
        Run(ZoomIn), Run(ZoomOut), Run(ZoomReset),
    ]),
    ("Help", &[Run(Help), Run(Techniques), Run(Example), Line, Run(About)]),
];

fn roomy(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = egui::vec2(10.0, 4.0);
    style.spacing.item_spacing.y = 1.0;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

/// Where the keyboard is in an open menu, which decides whether Left and Right leave it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Elsewhere,
    OnItem,
    OnSubmenu,
    InSubmenu,
}

pub fn draw(ui: &mut Ui, wants_focus: bool, controls: &mut Controls) {
    let config = egui::containers::menu::MenuConfig::new().style(roomy);
    egui::MenuBar::new().style(roomy).config(config).ui(ui, |ui| {
        let menus = MENUS.map(|(name, own)| ui.menu_button(name, |ui| items(ui, own, controls)));
        let open = menus.iter().enumerate().find_map(|(index, menu)| Some((index, menu.inner?)));
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        let next = match open {
            _ if wants_focus => Some(0),
            Some((index, depth)) if depth < Depth::InSubmenu && pressed(Key::ArrowLeft) => {
                Some(index + MENUS.len() - 1)
            }
            Some((index, depth)) if depth < Depth::OnSubmenu && pressed(Key::ArrowRight) => {
                Some(index + 1)
            }
            _ => None,
        };
        if let Some(next) = next {
            let name = &menus[next % MENUS.len()].response;
            name.request_focus();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            // Or a pointer that rests on another menu's name would open that one again.
            ui.input_mut(|input| input.pointer = Default::default());
            Popup::open_id(ui.ctx(), Popup::default_response_id(name));
            ui.ctx().request_repaint();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let title = one_line(&controls.situation.board.title);
            // Over a drill or an example it would name the wrong puzzle.
            if !title.is_empty() && controls.situation.is_editable {
                ui.add_space(16.0);
                ui.add(egui::Label::new(RichText::new(title).weak()).truncate());
            }
        });
    });
}

fn items(ui: &mut Ui, items: &[Item], controls: &mut Controls) -> Depth {
    let depths = items.iter().map(|&own| item(ui, own, controls));
    depths.max().unwrap_or(Depth::Elsewhere)
}

fn item(ui: &mut Ui, item: Item, controls: &mut Controls) -> Depth {
    match item {
        Line => {
            ui.separator();
            Depth::Elsewhere
        }
        Run(command) => {
            let tick = if command.is_on(&controls.situation) { "  ✓" } else { "" };
            let button = Button::new(format!("{}{tick}", command.label())).gap(14.0);
            let button =
                controls.shortcuts(ui.ctx(), command).take(1).fold(button, Button::shortcut_text);
            let response = ui.add_enabled(command.is_enabled(&controls.situation), button);
            if response.clicked() {
                controls.send(command);
                ui.close();
                response.surrender_focus();
            }
            if response.has_focus() { Depth::OnItem } else { Depth::Elsewhere }
        }
        Menu(name, own) => match ui.menu_button(name, |ui| items(ui, own, controls)) {
            menu if menu.inner > Some(Depth::Elsewhere) => Depth::InSubmenu,
            menu if menu.response.has_focus() => Depth::OnSubmenu,
            _ => Depth::Elsewhere,
        },
    }
}
