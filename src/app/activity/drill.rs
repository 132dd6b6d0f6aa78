//! Practice: one position after another in which to find a technique, apart from the player's work.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::contract::{Activity, Context, Turn};
use super::lesson::{Bookmark, Explained, narrowed};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::course::{Progress, RUN, in_a_sentence, task};
use crate::app::files::ChangeSettings;
use crate::app::jobs::Kind;
use crate::app::keys::BoardKey;
use crate::app::notice::{Status, Tone};
use crate::app::outbox::Outbox;
use crate::app::session::Selection;
use crate::app::widgets::board::Pointer;
use crate::app::widgets::{
    Button, Controls, GAP, Look, announce, aside, card, columns, heading, paragraph, rows,
    scrolling, segments, status_card, strip, two_parts,
};
use crate::draw::Scene;
use crate::game::{Board, random_number};
use crate::generate;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size};
use crate::logic::{Answer, Candidate, Drill, Judgement, Level, Technique};
use crate::rules::Puzzle;

/// What a digit does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    CrossOut,
    Place,
    /// Lights the digit all over the board.
    Light,
}

const TOOLS: [(&str, Tool); 3] =
    [("Cross out", Tool::CrossOut), ("Place", Tool::Place), ("Light up", Tool::Light)];

enum DrillAction {
    /// `None` if the technique is too rare for another position to be found.
    Made(Option<Box<Question>>),
    Tool(Tool),
    Next,
}

impl ActivityAction for DrillAction {}

#[derive(Clone)]
struct Question {
    drill: Arc<Drill>,
    board: Board,
    candidates: Vec<(Cell, DigitSet)>,
    plainest: Explained,
}

impl Question {
    fn new((puzzle, drill): (Puzzle, Drill)) -> Self {
        let (position, plainest) = (drill.position(), Explained::from(&drill.plainest()));
        let revealed = position.grid().without(puzzle.givens.filled());
        let board = Board { revealed, ..puzzle.into() };
        // An easy digit is found by scanning, and candidates would give it away.
        let is_scanned =
            plainest.explanation.placement.is_some() && plainest.rating.level() == Level::Easy;
        let candidates = match is_scanned {
            true => narrowed(position, &board),
            false => position.open().iter().map(|cell| (cell, position.digits(cell))).collect(),
        };
        Self { drill: drill.into(), board, candidates, plainest }
    }
}

/// How far the person has got with one question.
#[derive(Default)]
struct Attempt {
    cursor: Option<Cell>,
    lit: Option<Digit>,
    /// What was said to their last try, and its cell if it was wrong.
    reply: Option<(Status, CellSet)>,
    is_nudged: bool,
    /// Whether they have slipped or had help, which ends their run.
    is_spoilt: bool,
    /// The instance that ended it, and whether they found it.
    outcome: Option<(Explained, bool)>,
    bookmark: Bookmark,
}

struct Practice {
    technique: Technique,
    /// The last one stays on show while the next is awaited.
    question: Option<Box<Question>>,
    attempt: Attempt,
    tool: Tool,
    /// The next question, which is made while this one is answered.
    upcoming: Option<Box<Question>>,
    is_waiting: bool,
    has_run_out: bool,
    number: usize,
}

pub fn begin(command: Command, _: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    let Command::Practise(technique) = command else { return None };
    let practice = Practice {
        technique,
        question: None,
        attempt: Attempt::default(),
        tool: Tool::CrossOut,
        upcoming: None,
        is_waiting: true,
        has_run_out: false,
        number: 0,
    };
    practice.make_another(out);
    Some(Box::new(practice))
}

impl Practice {
    fn make_another(&self, out: &mut Outbox) {
        let (technique, is_first) = (self.technique, self.number == 0);
        out.start(Kind::Activity, move |job| {
            let made = match generate::drill(technique, random_number(), &job.cancel)? {
                None if is_first => generate::drill_of_example(technique, &job.cancel)?,
                made => made,
            };
            Ok(DrillAction::Made(made.map(|it| Question::new(it).into())))
        });
    }

    /// Goes on to the next question, now or as soon as it is made.
    fn go_on(&mut self, out: &mut Outbox) {
        self.is_waiting = self.upcoming.is_none();
        if let Some(question) = self.upcoming.take() {
            let places = self.technique.rating().level() < Level::Hard
                && question.plainest.explanation.placement.is_some();
            self.tool = if places { Tool::Place } else { Tool::CrossOut };
            (self.question, self.attempt) = (Some(question), Attempt::default());
            self.number += 1;
            self.make_another(out);
        } else if std::mem::take(&mut self.has_run_out) {
            self.make_another(out);
        }
    }

    /// The question, while it can be answered.
    fn open_question(&self) -> Option<&Question> {
        self.question.as_deref().filter(|_| self.attempt.outcome.is_none() && !self.is_waiting)
    }

    fn take_digit(&mut self, value: u8, tool: Tool, out: &mut Outbox) {
        let Some(Question { drill, board, .. }) = self.open_question() else { return };
        let (Some(digit), drill) = (board.size().digit(value.into()), drill.clone()) else {
            return;
        };
        let cell = self.attempt.cursor.filter(|&cell| drill.position().open().contains(cell));
        let answer = match (cell, tool) {
            (Some(cell), Tool::Place) => Answer::Place(Candidate { cell, digit }),
            (Some(cell), Tool::CrossOut) if drill.position().digits(cell).contains(digit) => {
                Answer::CrossOut(Candidate { cell, digit })
            }
            _ => return self.attempt.lit = Some(digit).filter(|&it| self.attempt.lit != Some(it)),
        };
        let judgement = drill.judge(answer);
        if matches!(judgement, Judgement::Wrong | Judgement::Unproved) {
            self.spoil(out);
        }
        let (Answer::Place(Candidate { cell, .. }) | Answer::CrossOut(Candidate { cell, .. })) =
            answer;
        let place = cell.as_heading();
        let [said, denied] = match answer {
            Answer::Place(_) => ["is indeed", "is not"],
            Answer::CrossOut(_) => ["is indeed not", "can still be"],
        };
        let true_but = |detail| (Status::new(Tone::Doubt, "Not that one", detail), CellSet::EMPTY);
        self.attempt.reply = Some(match judgement {
            Judgement::Found(lesson) => return self.conclude((&lesson).into(), true, out),
            Judgement::ByAnother(other) => true_but(format!(
                "{place} {said} {digit}, but by another technique: {}.",
                in_a_sentence(other)
            )),
            Judgement::Unproved => {
                true_but(format!("{place} {said} {digit}, but this technique does not show it."))
            }
            Judgement::Wrong => {
                let detail = format!("{place} {denied} {digit}. Try again.");
                (Status::new(Tone::Bad, "No", detail), cell.into())
            }
        });
    }

    fn note(&self, is_clean: bool, out: &mut Outbox) {
        let technique = self.technique;
        out.send(ChangeSettings::new(move |it| it.progress.note_drill(technique, is_clean)));
    }

    fn spoil(&mut self, out: &mut Outbox) {
        self.attempt.is_spoilt = true;
        self.note(false, out);
    }

    fn conclude(&mut self, instance: Explained, is_found: bool, out: &mut Outbox) {
        self.attempt.outcome = Some((instance, is_found));
        self.note(!self.attempt.is_spoilt, out);
    }

    /// Where to look, then the answer, then the next question.
    fn help(&mut self, out: &mut Outbox) {
        match self.open_question().map(|question| question.plainest.clone()) {
            None => self.go_on(out),
            Some(plainest) if self.attempt.is_nudged => self.conclude(plainest, false, out),
            Some(_) => {
                (self.attempt.is_nudged, self.attempt.reply) = (true, None);
                self.spoil(out);
            }
        }
    }

    fn take_key(&mut self, key: BoardKey, out: &mut Outbox) {
        let Some(size) = self.open_question().map(|question| question.board.size()) else {
            if matches!(key, BoardKey::Enter | BoardKey::Space) {
                self.go_on(out);
            }
            return;
        };
        match key {
            BoardKey::Digit { value, layer: None } => self.take_digit(value, self.tool, out),
            BoardKey::Digit { value, .. } => self.take_digit(value, Tool::CrossOut, out),
            BoardKey::Space => {
                let at = TOOLS.iter().position(|it| it.1 == self.tool).unwrap_or(0);
                self.tool = TOOLS[(at + 1) % TOOLS.len()].1;
            }
            _ => {
                let from = self.attempt.cursor.map_or_else(Selection::default, Selection::at);
                self.attempt.cursor =
                    from.moved(key, size).map(|it| it.cursor).or(self.attempt.cursor);
            }
        }
    }

    fn draw_words(&self, ui: &mut Ui, progress: &Progress, controls: &mut Controls) {
        let Attempt { reply, outcome, bookmark, is_nudged, .. } = &self.attempt;
        let calm = |ui: &mut Ui, text: &str| {
            card(ui, Tone::Calm, |ui| announce(&paragraph(ui, text)));
        };
        match (self.question.as_deref(), outcome) {
            _ if self.is_waiting && self.has_run_out => calm(
                ui,
                "This technique is so rare that no other position turned up. Next looks again.",
            ),
            (Some(_), Some((step, is_found))) if !self.is_waiting => {
                let verdict = match is_found {
                    true => Status::new(Tone::Good, "Right", &step.explanation.text),
                    false => Status::new(Tone::Calm, "Here it is", &step.explanation.text),
                };
                if *is_found && progress.has_mastered(self.technique) {
                    draw_suggestion(ui, progress, controls);
                }
                status_card(ui, &verdict, |_| {}, |ui| super::key::draw(ui, &step.explanation));
                bookmark.draw_lines(ui, &step.explanation, controls);
            }
            (Some(question), _) if !self.is_waiting => {
                if let Some((status, _)) = reply {
                    status_card(ui, status, |_| {}, |_| {});
                }
                if *is_nudged {
                    calm(ui, &question.plainest.explanation.look);
                } else if reply.is_none() {
                    calm(ui, instruction(self.tool));
                }
                aside(ui, self.technique.about());
            }
            _ => calm(ui, "Looking for a position…"),
        }
    }

    /// Each button has one place, whatever is said above it.
    fn draw_keys(&self, ui: &mut Ui, controls: &mut Controls) {
        let is_open = self.open_question().is_some();
        let height = (ui.available_height() * 0.155).round().max(28.0);
        let help = if self.attempt.is_nudged { "Show me" } else { "Hint" };
        let help = Button { id: Some("help"), ..Button::new(help) }.enabled(is_open);
        let next = Button::new("Next").look(if is_open { Look::Plain } else { Look::Primary });
        let actions = [(help, Action::from(Command::Hint)), (next, DrillAction::Next.into())];
        for (rect, (button, action)) in columns(strip(ui, height), 2, GAP).zip(actions) {
            controls.on_click(&Button { size: 16.0, ..button }.at(ui, rect), action);
        }
        let switch = strip(ui, height.min(34.0));
        if let Some(tool) = segments(ui, switch, &TOOLS, self.tool) {
            controls.send(DrillAction::Tool(tool));
        }
        let room = ui.available_rect_before_wrap();
        let (pad, foot) = room.split_top_bottom_at_y(room.bottom() - controls.card_row_height());
        self.draw_pad(ui, pad.with_max_y(pad.bottom() - GAP), controls);
        let ways_out =
            [("Techniques", Action::from(Command::Techniques)), ("Close", Turn::Close.into())];
        for (rect, (text, action)) in columns(foot, 2, GAP).zip(ways_out) {
            controls.on_click(&Button::new(text).at(ui, rect), action);
        }
    }

    fn draw_pad(&self, ui: &Ui, room: Rect, controls: &mut Controls) {
        let places = rows(room, 3, GAP).flat_map(|row| columns(row, 3, GAP));
        for (rect, digit) in places.zip(Size::CLASSIC.digits()) {
            let (text, size) = (digit.to_string(), (rect.height() * 0.5).round().clamp(13.0, 22.0));
            let button = Button { size, ..Button::new(&text) }
                .enabled(self.open_question().is_some())
                .chosen(self.attempt.lit == Some(digit));
            let key = BoardKey::Digit { value: digit.get(), layer: None };
            controls.on_click(&button.at(ui, rect), key);
        }
    }
}

fn instruction(tool: Tool) -> &'static str {
    match tool {
        Tool::CrossOut => "Click a cell, then a digit that the technique rules out there.",
        Tool::Place => "Click a cell, then the digit that the technique puts there.",
        Tool::Light => "Press a digit to light its places. Switch back to answer.",
    }
}

fn draw_suggestion(ui: &mut Ui, progress: &Progress, controls: &mut Controls) {
    if let Some(next) = progress.suggestion() {
        let (text, rect) =
            (format!("Go on to: {}", next.name()), strip(ui, controls.card_row_height()));
        controls.bind(Button::new(&text).look(Look::Chosen).at(ui, rect), Command::Practise(next));
    }
}

impl Activity for Practice {
    fn command(&self) -> Command {
        Command::Practise(self.technique)
    }

    /// A hand that reaches for Undo after a wrong answer must not undo the game behind the drill.
    fn takes(&self, command: Command) -> bool {
        matches!(command, Command::Hint | Command::Undo | Command::Redo)
    }

    fn receive(&mut self, action: Action, _: Context, out: &mut Outbox) -> Option<Action> {
        let Attempt { bookmark, outcome, .. } = &mut self.attempt;
        match bookmark.receive(action, outcome.as_ref().map(|it| &it.0))?.claim() {
            Ok(DrillAction::Made(None)) => self.has_run_out = true,
            Ok(DrillAction::Made(question)) => {
                self.upcoming = question;
                if self.is_waiting {
                    self.go_on(out);
                }
            }
            Ok(DrillAction::Tool(tool)) => self.tool = tool,
            Ok(DrillAction::Next) => self.go_on(out),
            Err(Action::Run(Command::Hint)) => self.help(out),
            Err(Action::Run(Command::Undo | Command::Redo)) => self.attempt.reply = None,
            Err(Action::Key(key)) => self.take_key(key, out),
            Err(Action::Pointer(Pointer::Pressed(cell, _))) => self.attempt.cursor = Some(cell),
            Err(other) => return Some(other),
        }
        None
    }

    fn scene(&self, own: Scene) -> Scene {
        let Some(Question { board, candidates, plainest, .. }) = self.question.as_deref() else {
            return Scene::new(Board::default(), own.style);
        };
        let Attempt { cursor, lit, reply, outcome, bookmark, is_nudged, .. } = &self.attempt;
        let scene = Scene {
            candidates: candidates.clone(),
            cursor: Some(cursor.unwrap_or(Selection::default().cursor)),
            ..Scene::new(board.clone(), own.style)
        };
        match outcome {
            Some((step, _)) => Scene { diagram: bookmark.diagram(step), ..scene },
            None => Scene {
                selection: cursor.iter().copied().collect(),
                lit_digit: *lit,
                mistakes: reply.as_ref().map_or(CellSet::EMPTY, |it| it.1),
                look_at: if *is_nudged { plainest.explanation.region } else { CellSet::EMPTY },
                ..scene
            },
        }
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let progress = &controls.situation.settings.progress;
        let (mut words, mut keys) = two_parts(ui, controls.is_compact);
        announce(&heading(&mut words, task(self.technique)));
        let run = match progress.run(self.technique) {
            RUN.. => "✓ Mastered".into(),
            run => format!("{run} of {RUN} in a row"),
        };
        announce(&aside(&mut words, format!("Drill {}  ·  {run}", self.number.max(1))));
        let subject = (self.number, self.attempt.outcome.is_some());
        scrolling(&mut words, subject, |ui| self.draw_words(ui, progress, controls));
        self.draw_keys(&mut keys, controls);
    }
}
