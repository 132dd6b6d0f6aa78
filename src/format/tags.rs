//! XML and HTML as one stream of tags and text.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::DEEPEST;
use super::error::{Problem, ReadError, malformed};
use crate::cancel::Cancel;

const MOST_ATTRIBUTES: usize = 256;

pub enum Token<'a> {
    Start(&'a Tag),
    End(&'a str),
    Text(&'a str),
}

/// Names are in lower case.
#[derive(Clone, Default)]
pub struct Tag {
    pub name: String,
    pub attributes: Vec<(String, String)>,
}

impl Tag {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| &**value)
    }

    fn of_xml(tag: &BytesStart) -> Self {
        let mut attributes = tag.html_attributes();
        let attributes =
            attributes.with_checks(false).take(MOST_ATTRIBUTES).flatten().map(|it| {
                (name_of(it.key.as_ref()), String::from_utf8_lossy(&it.value).into_owned())
            });
        Self { name: name_of(tag.local_name().as_ref()), attributes: attributes.collect() }
    }
}

fn name_of(name: &[u8]) -> String {
    String::from_utf8_lossy(name).to_ascii_lowercase()
}

/// The name of a document's first element.
pub fn root(document: &str) -> Option<String> {
    let mut parser = quick_xml::Reader::from_str(document);
    loop {
        match parser.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(name_of(tag.local_name().as_ref()));
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// Gives the line of each of a rising series of offsets.
fn line_finder(document: &str) -> impl FnMut(usize) -> usize {
    let (mut passed, mut line) = (0, 1);
    move |offset| {
        let offset = offset.clamp(passed, document.len());
        line += memchr::memchr_iter(b'\n', &document.as_bytes()[passed..offset]).count();
        passed = offset;
        line
    }
}

/// Hands over each token with the line on which it starts. The XML must be well formed.
pub fn xml(
    document: &str,
    cancel: &Cancel,
    mut take: impl FnMut(Token, usize) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut parser = quick_xml::Reader::from_str(document);
    parser.config_mut().allow_dangling_amp = true;
    parser.config_mut().expand_empty_elements = true;
    let cut_off = || Problem::CutOff.on_line(document.trim_end().lines().count());
    let (mut line_at, mut depth) = (line_finder(document), 0);
    loop {
        cancel.check()?;
        let line = line_at(parser.buffer_position() as usize);
        match parser.read_event() {
            Ok(Event::Start(_)) if depth == DEEPEST => {
                return Err(Problem::DeepDocument.on_line(line));
            }
            Ok(Event::Start(tag)) => {
                depth += 1;
                take(Token::Start(&Tag::of_xml(&tag)), line)?;
            }
            Ok(Event::End(tag)) => {
                depth -= 1;
                take(Token::End(&name_of(tag.local_name().as_ref())), line)?;
            }
            Ok(Event::Text(text)) => take(Token::Text(&String::from_utf8_lossy(&text)), line)?,
            Ok(Event::CData(text)) => take(Token::Text(&String::from_utf8_lossy(&text)), line)?,
            Ok(Event::GeneralRef(entity)) => take(Token::Text(&resolved(&entity)), line)?,
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => return Err(cut_off()),
            Ok(_) => {}
            Err(quick_xml::Error::Syntax(_))
                if parser.buffer_position() >= document.len() as u64 =>
            {
                return Err(cut_off());
            }
            Err(error) => return Err(malformed!("The XML is damaged: {error:.160}").on_line(line)),
        }
    }
}

fn resolved(entity: &BytesRef) -> String {
    match (entity.resolve_char_ref(), &*String::from_utf8_lossy(entity)) {
        (Ok(Some(character)), _) => character.into(),
        (_, "middot" | "bull") => ".".into(),
        (_, name) => resolve_predefined_entity(name).unwrap_or(" ").into(),
    }
}

/// The same for HTML, in which nothing is an error. Scripts and styles are left out.
pub fn html(
    document: &str,
    cancel: &Cancel,
    mut take: impl FnMut(Token, usize) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut line_at, mut tag, mut line) = (line_finder(document), Tag::default(), 1);
    let mut is_code = false;
    let mut handle = |event: CallbackEvent, start: usize| {
        cancel.check()?;
        match event {
            CallbackEvent::OpenStartTag { name } => {
                (tag, line) = (Tag { name: name_of(name), attributes: Vec::new() }, line_at(start));
            }
            CallbackEvent::AttributeName { name } if tag.attributes.len() < MOST_ATTRIBUTES => {
                tag.attributes.push((name_of(name), String::new()));
            }
            CallbackEvent::AttributeValue { value } => {
                if let Some((_, last)) = tag.attributes.last_mut() {
                    *last = String::from_utf8_lossy(value).into_owned();
                }
            }
            CallbackEvent::CloseStartTag { .. } => {
                is_code = matches!(&*tag.name, "script" | "style");
                take(Token::Start(&tag), line)?;
            }
            CallbackEvent::EndTag { name } => {
                is_code = false;
                take(Token::End(&name_of(name)), line_at(start))?;
            }
            CallbackEvent::String { value } if !is_code => {
                take(Token::Text(&String::from_utf8_lossy(value)), line_at(start))?;
            }
            _ => {}
        }
        Ok(())
    };
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| {
        handle(event, span.start).err()
    });
    emitter.naively_switch_states(true);
    // The only thing that comes out is the first error.
    Tokenizer::new_with_emitter(document, emitter).flatten().next().map_or(Ok(()), Err)
}
