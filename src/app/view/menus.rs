//! The menu bar.

use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use super::View;
use crate::app::action::Action;
use crate::app::command::Command::{self, *};
use crate::app::examples::EXAMPLES;
use crate::app::notice::counted;
use crate::app::saving::file_name;
use crate::app::store::Theme;
use crate::format::Form;
use crate::game::Mode;
use crate::logic::Level;

/// Each menu but File, as groups of commands.
const MENUS: [(&str, &[&[Command]]); 4] = [
    (
        "Edit",
        &[
            &[Undo, Redo],
            &[
                Copy,
                CopyAs(Form::Line),
                CopyAs(Form::Grid),
                CopyAs(Form::PencilMarks),
                CopyAs(Form::Spreadsheet),
                Paste,
            ],
            &[SelectAll, PushClues, PullClues],
            &[ClearAllButClues, Retitle],
        ],
    ),
    (
        "Puzzle",
        &[
            &[SetMode(Mode::EnterClues), SetMode(Mode::Play)],
            &[Solve, Hint, Reveal, Walkthrough, Watch],
            &[FillCandidates, Check, Rewind, PauseClock],
            &[PreviousListed, NextListed],
        ],
    ),
    (
        "View",
        &[
            &[SetTheme(Theme::System), SetTheme(Theme::Light), SetTheme(Theme::Dark)],
            &[ToggleClock, ToggleMistakes],
            &[ZoomIn, ZoomOut, ZoomReset],
        ],
    ),
    ("Help", &[&[Help]]),
];

fn roomy(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = egui::vec2(10.0, 4.0);
    style.spacing.item_spacing.y = 1.0;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

impl View<'_> {
    pub(super) fn menus(&mut self, ui: &mut Ui) {
        let config = egui::containers::menu::MenuConfig::new().style(roomy);
        egui::MenuBar::new().style(roomy).config(config).ui(ui, |ui| {
            let file = ui.menu_button("File", |ui| self.file_menu(ui)).response;
            if self.app.wants_menu_focus {
                file.request_focus();
                egui::Popup::open_id(ui.ctx(), egui::Popup::default_response_id(&file));
                ui.ctx().request_repaint();
            }
            for (name, groups) in MENUS {
                ui.menu_button(name, |ui| self.groups(ui, groups));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let title = self.app.desk.board().title.replace(char::is_control, " ");
                if !title.is_empty() {
                    ui.add_space(16.0);
                    ui.add(egui::Label::new(RichText::new(title).weak()).truncate());
                }
            });
        });
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.item(ui, New);
        ui.menu_button("New puzzle", |ui| self.groups(ui, &[&Level::ALL.map(Generate)]));
        self.item(ui, NewWindow);
        ui.separator();
        self.item(ui, Open);
        let recent = self.app.settings.recent_files.iter();
        let recent = recent.map(|path| {
            (file_name(path), Some(path.display().to_string()), Action::OpenFile(path.clone()))
        });
        self.submenu(ui, "Recent files", recent.collect());
        let examples = EXAMPLES.iter().enumerate();
        self.submenu(
            ui,
            "Examples",
            examples
                .map(|(index, (name, _))| (name.to_string(), None, Action::OpenExample(index)))
                .collect(),
        );
        self.submenu(ui, "Unsaved boards", self.unsaved_boards());
        ui.separator();
        self.groups(ui, &[&[Save, SaveAs], &[Print, ExportPng], &[Quit]]);
    }

    fn unsaved_boards(&self) -> Vec<(String, Option<String>, Action)> {
        let desk = &self.app.desk;
        let mut items: Vec<_> = (desk.put_aside())
            .map(|page| {
                let clues = counted(page.board.givens.filled().len(), "clue");
                let open = counted(page.board.open_cells().len(), "empty cell");
                let text = format!("{}: {clues}, {open}", desk.name_of(page));
                (text, None, Action::TakeUp(page.document))
            })
            .collect();
        if !items.is_empty() {
            items.push(("Forget these…".into(), None, Action::AskToClearShelf));
        }
        items
    }

    /// Items, each with its text, tooltip and action.
    fn submenu(&mut self, ui: &mut Ui, name: &str, items: Vec<(String, Option<String>, Action)>) {
        ui.add_enabled_ui(!items.is_empty(), |ui| {
            ui.menu_button(name, |ui| {
                ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
                    for (text, tooltip, action) in items {
                        let response = tooltip
                            .into_iter()
                            .fold(ui.button(text), egui::Response::on_hover_text);
                        if let Action::TakeUp(id) = action
                            && (response.hovered() || response.has_focus())
                        {
                            self.glimpse = self
                                .app
                                .desk
                                .put_aside()
                                .find(|page| page.document == id)
                                .map(|page| page.board.clone());
                        }
                        self.choose(ui, &response, action);
                    }
                });
            });
        });
    }

    fn groups(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|&command| self.item(ui, command));
        }
    }

    fn item(&mut self, ui: &mut Ui, command: Command) {
        let tick = if command.is_on(self.app) { "  ✓" } else { "" };
        let shortcut =
            command.shortcuts().next().map(|shortcut| ui.ctx().format_shortcut(&shortcut));
        let button = Button::new(format!("{}{tick}", command.label())).gap(14.0);
        let button = shortcut.into_iter().fold(button, Button::shortcut_text);
        let response = ui.add_enabled(command.is_enabled(self.app), button);
        self.choose(ui, &response, command.into());
    }

    fn choose(&mut self, ui: &Ui, response: &egui::Response, action: Action) {
        if response.clicked() {
            self.send(action);
            ui.close();
            response.surrender_focus();
        }
    }
}
