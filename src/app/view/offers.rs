//! What the panel holds when there is nothing to report: ways to begin, aids to play, the list.

use egui::Ui;
use itertools::Itertools;

use crate::app::activity::Context;
use crate::app::command::Command;
use crate::app::files::{EXAMPLES, List, ListAction, Open};
use crate::app::session::{Session, Tool};
use crate::app::settings::Switch;
use crate::app::widgets::{Button, Controls, GAP, Look, aside, columns, lines, region, strip};
use crate::app::words::{counted, grouped, level_name, one_line};
use crate::game::{Board, Mode};

const ROW: f32 = 28.0;
/// Fewer lines of a list than fit in this are not worth showing.
const LEAST_LIST: f32 = 54.0;
const MOST_COMBINATIONS: usize = 24;

struct Link {
    text: &'static str,
    command: Command,
    is_on: bool,
}

fn links(session: &Session, controls: &Controls) -> Vec<Link> {
    let (board, situation) = (session.board(), &controls.situation);
    let link = |text, command: Command| Link { text, command, is_on: command.is_on(situation) };
    let digit_first = link("Digit first", Command::Toggle(Switch::DigitFirst));
    let walkthrough = link("Walkthrough", Command::Walkthrough);
    let is_sound = session.solution().is_some();
    let mut links = match situation.mode {
        _ if board.is_complete() && is_sound => vec![walkthrough, link("Watch", Command::Watch)],
        Mode::Play if is_sound => {
            return vec![link("Candidates", Command::FillCandidates), digit_first, walkthrough];
        }
        Mode::Play => Vec::new(),
        Mode::EnterClues => {
            let is_on = session.input().tool(Mode::EnterClues) == Tool::Digit;
            let own = (is_sound || is_on).then_some(Link {
                text: "Add my digits",
                command: Command::TypeOwnDigits,
                is_on,
            });
            [link("Size and rules…", Command::EditRules)].into_iter().chain(own).collect()
        }
    };
    // It changes what the pad does, so it is never on unseen.
    links.extend(Some(digit_first).filter(|it| it.is_on));
    links
}

/// The height that [`draw`] takes. The lines of a list take what is `spare`.
pub fn height(Context { session, files }: Context, spare: f32, controls: &Controls) -> f32 {
    let has_list = files.lists().of(session.workspace().document()).is_some();
    let least = (ROW + GAP)
        * f32::from(u8::from(has_list) + u8::from(!links(session, controls).is_empty()));
    if has_list && spare > least + LEAST_LIST { spare } else { least }
}

/// If it `fills` the room, a list's lines take what the rest leaves.
pub fn draw(
    ui: &mut Ui,
    context @ Context { session, files }: Context,
    fills: bool,
    controls: &mut Controls,
) {
    ui.spacing_mut().item_spacing.y = GAP;
    if let Some((list, index)) = files.lists().of(session.workspace().document()) {
        let spare = ui.max_rect().height() - height(context, 0.0, controls) - GAP;
        if fills && spare > 0.0 {
            let rect = strip(ui, spare);
            list_lines(&mut region(ui, "list", rect), context, list, index, controls);
        }
        ui.push_id("arrows", |ui| list_arrows(ui, list, index, controls));
    }
    let links = links(session, controls);
    if !links.is_empty() {
        for (rect, Link { text, command, is_on }) in
            columns(strip(ui, ROW), links.len(), GAP).zip(links)
        {
            let button =
                Button { text, ..controls.button_for(command) }.look(Look::Quiet).chosen(is_on);
            controls.bind(button.at(ui, rect), command);
        }
    }
}

pub fn in_free_space(ui: &mut Ui, Context { session, files }: Context, controls: &mut Controls) {
    let board = session.board();
    if *board == Board::default() && controls.is_compact {
        aside(ui, "Or paste one, or open a file.");
    } else if *board == Board::default() {
        let abilities = files.abilities();
        let paste = if abilities.pastes_pictures {
            "paste a puzzle or a screenshot"
        } else {
            "paste a puzzle"
        };
        let open = if abilities.drops_files {
            "drop a file or a photo here"
        } else {
            "open a file or a photo"
        };
        aside(ui, format!("Or {paste}, {open}, or try an example:"));
        let examples: [_; EXAMPLES.len()] = std::array::from_fn(|index| {
            (Button::new(EXAMPLES[index].0), Open::Example(index).into())
        });
        controls.row(ui, examples);
    }
    if controls.situation.has_picture && controls.situation.activity.is_none() {
        controls.bind(
            controls.button_for(Command::ShowPicture).look(Look::Quiet).add(ui),
            Command::ShowPicture,
        );
    }
    let cage = board
        .rules()
        .cage_of(session.cursor())
        .filter(|cage| cage.cells.intersects(board.open_cells()));
    if let (Some(cage), Some(sum), Mode::Play) =
        (cage, cage.and_then(|it| it.sum), controls.situation.mode)
    {
        let (combinations, style) =
            (board.combinations(&cage), controls.situation.settings.style());
        let mut sums =
            combinations.iter().map(|digits| digits.iter().map(|it| style.name_of(it)).join("+"));
        let listed = sums.by_ref().take(MOST_COMBINATIONS).join(",  ");
        aside(
            ui,
            match (combinations.len(), sums.count()) {
                (0, _) => format!("With your digits and marks, this cage cannot make {sum}."),
                (_, 0) => format!("This cage's {sum} can be {listed}"),
                (_, more) => format!("This cage's {sum} can be {listed}, or {more} more"),
            },
        );
    }
}

fn list_arrows(ui: &mut Ui, list: &List, current: usize, controls: &mut Controls) {
    ui.horizontal(|ui| {
        for (text, command) in [("←", Command::PreviousListed), ("→", Command::NextListed)] {
            controls.bind(Button { text, ..controls.button_for(command) }.add(ui), command);
        }
        let first = if list.truncated { "the first " } else { "" };
        aside(
            ui,
            format!(
                "Puzzle {} of {first}{}",
                grouped(current as u64 + 1),
                grouped(list.len() as u64)
            ),
        );
    });
}

fn list_lines(
    ui: &mut Ui,
    Context { files, .. }: Context,
    list: &List,
    current: usize,
    controls: &mut Controls,
) {
    let mut unrated = Vec::new();
    let clicked = lines(ui, list.len(), current, |index| {
        let title = match list.puzzles.title(index) {
            "" => format!("Puzzle {}", index + 1),
            title => format!("{}.  {}", index + 1, one_line(title)),
        };
        let place = list.place(index);
        let progress =
            files.my_puzzles().progress_at(&place).map_or(String::new(), |it| format!("{it}  ·  "));
        let level = match files.lists().level(list, index) {
            Some(Some(level)) => level_name(level).into(),
            Some(None) => "not one solution".into(),
            None => {
                unrated.push(index);
                counted(place.board.givens.filled().len(), "clue")
            }
        };
        (title, format!("{progress}{level}"))
    });
    clicked.into_iter().for_each(|index| controls.send(ListAction::GoTo(index)));
    if let (Some(&first), Some(&last)) = (unrated.first(), unrated.last())
        && !files.lists().is_rating(list, first..=last)
    {
        controls.send(ListAction::Rate(first..=last));
    }
}
