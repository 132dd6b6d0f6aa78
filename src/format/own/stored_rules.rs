//! A puzzle's rules as the RON file and the JSON board both hold them.

use itertools::Itertools;
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{CellList, Text, cell_named};
use crate::format::error::{Problem, excerpt, malformed};
use crate::format::rules;
use crate::grid::{Cell, Size};
use crate::rules::kinds::{self, CAGE, DIAGONALS, WINDOWS};
use crate::rules::{Cage, Regions, Rule, Rules};

/// Neither format can nest this in its own record, so each copies the fields.
#[derive(Default)]
pub struct StoredRules {
    pub box_shape: Option<(usize, usize)>,
    /// A letter for each cell.
    pub regions: Option<String>,
    pub diagonals: bool,
    pub windows: bool,
    pub cages: Vec<StoredCage>,
    /// Those with no key of their own.
    pub rules: Vec<StoredRule>,
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename = "Cage", deny_unknown_fields, expecting = "a cage, with its sum and cells")]
pub struct StoredCage {
    #[serde(default, skip_serializing_if = "Number::is_absent")]
    sum: Number,
    cells: CellList,
}

#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(
    rename = "Rule",
    default,
    deny_unknown_fields,
    expecting = "a rule, with its kind and cells"
)]
pub struct StoredRule {
    kind: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Named>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    circle: Vec<Named>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twin: Vec<Named>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    digits: Vec<Number>,
    #[serde(skip_serializing_if = "Number::is_absent")]
    sum: Number,
    #[serde(skip_serializing_if = "Number::is_absent")]
    gap: Number,
    #[serde(skip_serializing_if = "Number::is_absent")]
    difference: Number,
    #[serde(skip_serializing_if = "Number::is_absent")]
    ratio: Number,
}

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
        let cage = |cage: Cage| StoredCage { sum: Number(cage.sum), cells: CellList(cage.cells) };
        let further =
            rules.list().iter().filter(|it| ![DIAGONALS, WINDOWS, CAGE].contains(&it.kind));
        Self {
            box_shape: match rules.regions {
                Regions::Boxes { width, height } => Some((width, height)),
                Regions::Jigsaw(_) => None,
            },
            regions: rules::letters(rules),
            diagonals: rules.has(DIAGONALS),
            windows: rules.has(WINDOWS),
            cages: rules.cages().map(cage).collect(),
            rules: further.map(StoredRule::of).collect(),
        }
    }
}

impl StoredRules {
    pub fn regions(&self, size: Size) -> Result<Regions, Problem> {
        rules::regions(size, self.box_shape, self.regions.as_deref())
    }

    pub fn listed(
        list: Vec<StoredRule>,
        size: Size,
    ) -> Result<impl Iterator<Item = Rule>, Problem> {
        rules::few_enough(list.into_iter().map(|it| it.into_rule(size)).try_collect()?)
    }

    pub fn into_rules(self, size: Size) -> Result<Rules, Problem> {
        let plain = Rules::new(size, self.regions(size)?);
        let further = Self::listed(self.rules, size)?;
        let cages = self.cages.iter().map(|it| Cage { cells: it.cells.0, sum: it.sum.0 });
        let rules = plain.switched(DIAGONALS, self.diagonals).switched(WINDOWS, self.windows);
        rules::checked(rules.with_all(cages).with_all(further))
    }
}

impl StoredRule {
    fn numbers(&mut self) -> [(&'static str, &mut Number); 4] {
        let Self { sum, gap, difference, ratio, .. } = self;
        [("sum", sum), ("gap", gap), ("difference", difference), ("ratio", ratio)]
    }

    fn lists(&mut self) -> [(&'static str, &mut Vec<Named>); 2] {
        [("circle", &mut self.circle), ("twin", &mut self.twin)]
    }

    pub fn of(rule: &Rule) -> Self {
        let named = |cells: &[Cell]| cells.iter().copied().map(Named).collect();
        let mut stored = Self {
            kind: rule.kind.key.into(),
            cells: named(&rule.cells),
            digits: rule.digits.iter().map(|digit| Number(Some(digit.get().into()))).collect(),
            ..Self::default()
        };
        let own = rule.kind.argument.key();
        stored.numbers().into_iter().filter(|it| it.0 == own).for_each(|it| it.1.0 = rule.number);
        stored
            .lists()
            .into_iter()
            .filter(|it| it.0 == own)
            .for_each(|it| *it.1 = named(&rule.others));
        stored
    }

    fn into_rule(mut self, size: Size) -> Result<Rule, Problem> {
        let kind = match kinds::by_key(&self.kind.trim().replace(['-', ' '], "_")) {
            None if self.kind.is_empty() => return Err(malformed!("A rule has no `kind`")),
            None => return Err(Problem::lacking(&excerpt(&self.kind).replace('_', " "))),
            Some(kind) => kind,
        };
        let mut rule = Rule::new(kind, self.cells.iter().map(|it| it.0));
        let mut stated = Vec::from_iter((!self.digits.is_empty()).then_some("digits"));
        for (key, number) in self.numbers().into_iter().filter(|it| !it.1.is_absent()) {
            stated.push(key);
            rule.number = number.0;
        }
        for (key, cells) in self.lists().into_iter().filter(|it| !it.1.is_empty()) {
            stated.push(key);
            rule.others = cells.iter().map(|it| it.0).collect();
        }
        if let Some(key) = stated.into_iter().find(|&key| key != kind.argument.key()) {
            return Err(rules::malformed_rule(&rule, &format!("takes no `{key}`")));
        }
        for Number(number) in self.digits {
            let (value, lacks) = (number.unwrap_or(0), format!("which a {size} board lacks"));
            let wrong = || rules::malformed_rule(&rule, &format!("has the digit {value}, {lacks}"));
            let digit = size.digit(value.into()).ok_or_else(wrong)?;
            rule.digits.push(digit);
        }
        Ok(rule)
    }
}

/// A cell as `"r1c3"`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Named(Cell);

impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Named {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text(cell_named)).map(Self)
    }
}

/// A whole number as scripts write it: `3`, `3.0` or `"3"`, or `null` for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
struct Number(Option<u16>);

impl Number {
    fn is_absent(&self) -> bool {
        self.0.is_none()
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.0.unwrap_or(0))
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(None))
    }
}

impl Visitor<'_> for Number {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        let wrong =
            |_| E::custom(format!("{} is not a whole number that a rule can have", excerpt(text)));
        text.trim().parse().map(|number| Self(Some(number))).map_err(wrong)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        u16::try_from(number)
            .map(|it| Self(Some(it)))
            .or_else(|_| self.visit_str(&number.to_string()))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self, E> {
        Ok(self)
    }
}
