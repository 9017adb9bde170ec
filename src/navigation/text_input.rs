//! Text from the system's keyboard or input method, which single keys cannot give in every alphabet.

/// A text field of the system's own, in a dialog. Its words are already in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextPrompt {
    pub title: String,
    /// What the field holds at first.
    pub text: String,
    /// The label of the button that closes it.
    pub ok: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextInput {
    /// What an input method has so far, such as the kana of a word that is about to become kanji.
    Composing(String),
    /// What an input method has finished. It is added to the text.
    Composed(String),
    /// All that a [`TextPrompt`] held when it was closed, however it was closed.
    Prompted(String),
}
