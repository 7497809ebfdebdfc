//! What commands report: JSON values whose integers reach 128 bits and whose fields keep their order.

use serde::{Serialize, Serializer};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Null,
    Bool(bool),
    Count(u128),
    Real(f64),
    Text(String),
    List(Vec<Value>),
    Record(Record),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record(pub Vec<(&'static str, Value)>);

impl Record {
    pub fn with(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        self.0.push((key, value.into()));
        self
    }

    pub fn and(mut self, more: Record) -> Self {
        self.extend(more);
        self
    }

    pub fn extend(&mut self, more: Record) {
        self.0.extend(more.0);
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Value {
    pub fn list<T: Into<Value>>(values: impl IntoIterator<Item = T>) -> Self {
        Self::List(values.into_iter().map(Into::into).collect())
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// `record! { "cards" => 81 }`
macro_rules! record {
    ($($key:expr => $value:expr),* $(,)?) => {
        $crate::report::Record::default()$(.with($key, $value))*
    };
}
pub(crate) use record;

macro_rules! value_from {
    ($($type:ty => |$value:ident| $value_of:expr),* $(,)?) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $value_of
            }
        }
    )*};
}

value_from! {
    bool => |value| Value::Bool(value),
    u8 => |value| Value::Count(value.into()),
    u64 => |value| Value::Count(value.into()),
    usize => |value| Value::Count(value as u128),
    u128 => |value| Value::Count(value),
    f64 => |value| Value::Real(value),
    &str => |value| Value::Text(value.into()),
    String => |value| Value::Text(value),
    Record => |value| Value::Record(value),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(values: Vec<T>) -> Self {
        Self::list(values)
    }
}
