//! Words for the user, which name a flag only to someone who runs the command.

/// A cause, a remedy or a warning.
#[derive(Debug, Clone)]
pub struct Message {
    /// For a program that calls the library.
    plain: String,
    /// For the command, where it differs.
    with_flags: Option<String>,
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self {
            plain: text.into(),
            with_flags: None,
        }
    }
}

impl Message {
    /// A message that the command words with its flags.
    pub fn with_flags(plain: impl Into<String>, with_flags: impl Into<String>) -> Self {
        Self {
            plain: plain.into(),
            with_flags: Some(with_flags.into()),
        }
    }

    /// Advice on where to write, to which the command adds "with -o".
    pub fn about_output(advice: &str) -> Self {
        Self::with_flags(advice, format!("{advice} with -o"))
    }

    /// Both wordings, changed in the same way.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self {
            plain: change(&self.plain),
            with_flags: self.with_flags.as_deref().map(change),
        }
    }

    /// The message with `more` at its end.
    pub fn followed_by(&self, more: &str) -> Self {
        self.map(|text| format!("{text}{more}"))
    }

    /// The wording that names no flag.
    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// The command's wording.
    pub fn for_command(&self) -> &str {
        self.with_flags.as_ref().unwrap_or(&self.plain)
    }
}
