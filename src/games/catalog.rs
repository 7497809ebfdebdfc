//! Each set-like game as a group, a rule and a notation.

use super::{
    setlike::{
        algebra::{Group, names as group_names},
        cards::{Notation, Rule, SetLike},
    },
    vocabulary::Vocabulary,
};
use crate::{
    error::Result,
    spec::{self, GroupDefinition, GroupSpec, Kind, SetSpec, Text},
};

fn named(name: &str) -> Result<Group> {
    Group::generate(group_names::from_name(name)?)
}

fn names(values: &[&str]) -> Vec<Text> {
    values.iter().map(|&name| name.to_owned().into()).collect()
}

pub fn set(spec: &SetSpec) -> Result<SetLike> {
    let values = spec.features.iter().map(|&feature| match feature {
        "count" => names(&["1", "2", "3"]),
        "color" => spec.colors.clone(),
        "shading" => names(&["solid", "striped", "open"]),
        "shape" => spec.shapes.clone(),
        "border" => names(&["unframed", "framed", "dotted"]),
        _ => names(&["level", "rising", "falling"]),
    });
    Ok(SetLike {
        kind: Kind::Set,
        group: named(&format!("Z3^{}", spec.features.len()))?,
        rule: Rule::Progression,
        notation: Notation::Features {
            fields: spec.features.clone(),
            values: Vocabulary::new(values.collect())?,
        },
    })
}

pub fn group(spec: &GroupSpec) -> Result<SetLike> {
    let (generators, place) = match &spec.definition {
        GroupDefinition::Name(name) => (group_names::from_name(&name.value), &name.place),
        GroupDefinition::Generators(list) => (group_names::from_cycles(list), &list.place),
    };
    let group = generators
        .and_then(Group::generate)
        .map_err(|e| e.at(place))?;
    if group.order() == 1 {
        return Err(place.error(
            "this group has one element, and so no sets",
            "choose a larger group",
        ));
    }
    Ok(SetLike {
        kind: Kind::Group,
        group,
        rule: match spec.rule {
            spec::Rule::Progression => Rule::Progression,
            spec::Rule::Product => Rule::Product,
        },
        notation: Notation::Permutation,
    })
}

pub fn fixed(kind: Kind) -> Result<SetLike> {
    let digits = |prefix, field, base, len| Notation::Digits {
        prefix,
        field,
        base,
        len,
    };
    let (group, rule, notation) = match kind {
        Kind::Pentagon => ("Z5^3", Rule::Progression, digits("p", "directions", 5, 3)),
        Kind::Squares => ("Z4^3", Rule::Progression, digits("s", "directions", 4, 3)),
        Kind::Octa => ("S4 x S2", Rule::Progression, Notation::Permutation),
        Kind::A5set => ("A5", Rule::Progression, Notation::Permutation),
        Kind::Proset => ("Z2^6", Rule::Product, digits("d", "dots", 2, 6)),
        Kind::Quads => {
            let fields = vec!["count", "color", "shape"];
            let values = Vocabulary::new(vec![
                names(&["1", "2", "3", "4"]),
                names(&["red", "blue", "yellow", "green"]),
                names(&["circle", "square", "triangle", "star"]),
            ])?;
            ("Z2^6", Rule::Quads, Notation::Features { fields, values })
        }
        Kind::Set | Kind::Group | Kind::Barabashka => unreachable!("these games have settings"),
    };
    Ok(SetLike {
        kind,
        group: named(group)?,
        rule,
        notation,
    })
}
