//! A setter's two questions, each behind a switch and answered anew after every edit.

use egui::Ui;

use crate::app::action::{Action, ActivityAction};
use crate::app::jobs::Kind;
use crate::app::outbox::Outbox;
use crate::app::session::Session;
use crate::app::widgets::{Button, Controls, announce, aside, paragraph, strip};
use crate::app::words::capitalised;
use crate::diagnose::{self, Spares};
use crate::draw::Scene;
use crate::grid::{Cell, DigitSet};
use crate::rules::Puzzle;
use crate::solve::SizedVerdict;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Digits,
    Spares,
}

enum Answer {
    Digits(Vec<(Cell, DigitSet)>),
    Spares(Spares),
}

struct SoFar(Answer);

impl ActivityAction for Question {}
impl ActivityAction for Answer {}
impl ActivityAction for SoFar {}

impl Question {
    /// The one that the latest verdict leaves to ask.
    fn fitting(session: &Session) -> Option<Self> {
        match session.latest_verdict().filter(|_| !session.board().puzzle().is_blank())? {
            SizedVerdict::None => None,
            SizedVerdict::Unique(_) => Some(Self::Spares),
            SizedVerdict::Multiple(_) => Some(Self::Digits),
        }
    }
}

#[derive(Default)]
pub struct Survey {
    switched_on: Vec<Question>,
    asked: Option<(Question, Puzzle)>,
    answer: Option<Answer>,
    is_whole: bool,
}

impl Survey {
    /// Every edit is followed by its verdict, so this hears of each in time.
    pub fn receive(
        &mut self,
        action: Action,
        session: &Session,
        out: &mut Outbox,
    ) -> Option<Action> {
        let action = action.offer(|answer| (self.answer, self.is_whole) = (Some(answer), true));
        let action = action.and_then(|it| it.offer(|SoFar(answer)| self.answer = Some(answer)));
        let action = action.and_then(|action| {
            action.offer(|question| match self.switched_on.contains(&question) {
                true => self.switched_on.retain(|&it| it != question),
                false => self.switched_on.push(question),
            })
        });
        let question = Question::fitting(session).filter(|it| self.switched_on.contains(it));
        let wanted = question.map(|question| (question, session.board().puzzle()));
        let wanted = wanted.filter(|(_, puzzle)| puzzle.rules().is_finished());
        if wanted != self.asked {
            out.cancel(&[Kind::Survey]);
            (self.asked, self.answer, self.is_whole) = (wanted.clone(), None, false);
            if let Some((question, puzzle)) = wanted {
                out.start(Kind::Survey, move |job| match question {
                    Question::Digits => {
                        diagnose::possible_digits(&puzzle, &job.cancel, &mut |some| {
                            job.report_if_slow(|| SoFar(Answer::Digits(some.to_vec())))
                        })
                        .map(Answer::Digits)
                    }
                    Question::Spares => Spares::of(&puzzle, &job.cancel, &mut |some| {
                        job.report_if_slow(|| SoFar(Answer::Spares(some.clone())))
                    })
                    .map(Answer::Spares),
                });
            }
        }
        action
    }

    fn answer_for(&self, puzzle: &Puzzle) -> Option<&Answer> {
        self.answer.as_ref().filter(|_| self.asked.as_ref().is_some_and(|it| it.1 == *puzzle))
    }

    pub fn scene(&self, own: Scene) -> Scene {
        match self.answer_for(&own.board.puzzle()) {
            // These say more than a question mark in each cell that is open.
            Some(Answer::Digits(digits)) => {
                Scene { candidates: digits.clone(), doubtful: Default::default(), ..own }
            }
            Some(Answer::Spares(spares)) => {
                Scene { look_at: spares.givens, lit_marks: spares.rules.clone(), ..own }
            }
            None => own,
        }
    }

    pub fn draw(&self, ui: &mut Ui, session: &Session, controls: &mut Controls) {
        let Some(question) = Question::fitting(session) else { return };
        let name = match question {
            Question::Digits => "What each cell can hold",
            Question::Spares => "What is not needed",
        };
        let is_on = self.switched_on.contains(&question);
        let text = if is_on { format!("✓ {name}") } else { name.to_owned() };
        let rect = strip(ui, controls.card_row_height());
        let switch = Button { name, ..Button::new(&text) }.chosen(is_on).at(ui, rect);
        controls.on_click(&switch, question);
        let puzzle = session.board().puzzle();
        if is_on && !self.is_whole {
            aside(ui, "Working it out. Switch it off to stop.");
        }
        if let Some(Answer::Spares(spares)) = self.answer_for(&puzzle)
            && (self.is_whole || *spares != Spares::default())
        {
            list(ui, spares, &puzzle);
        }
    }
}

fn list(ui: &mut Ui, spares: &Spares, puzzle: &Puzzle) {
    let lead = match *spares == Spares::default() {
        true => "All of it is needed.",
        false => "Each of these could go, if the rest stay:",
    };
    announce(&paragraph(ui, lead));
    for rule in &spares.rules {
        aside(ui, capitalised(&rule.full_name(puzzle.size())));
    }
    for (cell, digit) in puzzle.givens.only(spares.givens).digits() {
        aside(ui, format!("The {digit} in {}", cell.in_words()));
    }
}
