//! Compiles the Fluent files in `assets/text` to names for the code, and a file of messages for each language.
//!
//! - `play = Play` becomes the constant `PLAY`.
//! - `level = Level { $number }` becomes the struct `Level { number }`.
//! - `praise-1`, `praise-2` and so on become the array `PRAISE`.
//! - `shipped-ID`, with its `.lesson`, becomes a row of `SHIPPED_LEVELS`.

use crate::messages;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Plural forms are worked out for numbers below this. Above it, CLDR's rules repeat every hundred.
const PLURAL_TABLE_LENGTH: u32 = 200;
pub const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const LEVEL_PREFIX: &str = "shipped-";

pub struct GeneratedCode {
    pub language: String,
    pub text: String,
    /// Each language's code and its compiled messages, which the code expects as `CODE.text` beside it.
    pub files: Vec<(String, Vec<u8>)>,
}

/// One language's file.
struct Translation {
    code: String,
    /// Each number's index in `PLURAL_CATEGORIES`.
    categories: Vec<u8>,
    /// By key. An attribute's key is `message.attribute`.
    messages: BTreeMap<String, Vec<Part>>,
    /// In the file's order.
    keys: Vec<String>,
}

pub enum Part {
    Text(String),
    Variable(String),
    /// Each form has its key, which is a number or a plural category.
    Plural {
        variable: String,
        default: usize,
        forms: Vec<(String, Vec<Part>)>,
    },
}

/// An error names the file, and the line or key in it.
pub fn compile(folder: &Path, is_for_the_web: bool) -> Result<GeneratedCode, String> {
    let mut translations = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry.map_err(|error| error.to_string())?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            translations.push(Translation::read(&path).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    // Settings lists the languages in this order: English, and then the others by their own names.
    translations.sort_by_key(|translation| (translation.code != "en", translation.plain_text("own-language")));
    let english = translations.first().filter(|first| first.code == "en").ok_or("assets/text/en.ftl is missing")?;
    for translation in &translations {
        translation.check_against(english).map_err(|error| format!("assets/text/{}.ftl: {error}", translation.code))?;
    }
    let keys = keys_in_order(&translations)?;
    let files = translations.iter().map(|each| Ok((each.code.clone(), each.compile(&keys)?)));
    Ok(GeneratedCode {
        language: language_enum(&translations),
        text: language_tables(&translations, is_for_the_web) + &names(english, &keys)?,
        files: files.collect::<Result<_, String>>()?,
    })
}

/// The order of the compiled messages, which is that of en.ftl. Neighbours there share words, and so pack well.
fn keys_in_order(translations: &[Translation]) -> Result<Vec<&str>, String> {
    let keys: Vec<&str> = translations[0].keys.iter().map(String::as_str).collect();
    u16::try_from(keys.len()).map(|_| keys).map_err(|_| "assets/text/en.ftl has too many messages".to_owned())
}

/// `fx-glow` becomes `FxGlow`.
pub fn camel_case(name: &str) -> String {
    name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

impl Translation {
    fn read(path: &Path) -> Result<Self, String> {
        let code = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let language: Option<unic_langid::LanguageIdentifier> = code.parse().ok();
        let rules = language.and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
        let rules = rules.ok_or("the file's name must be a language code, such as de.ftl")?;
        let category = |number| {
            let name = format!("{:?}", rules.select(number)?).to_lowercase();
            Ok(PLURAL_CATEGORIES.iter().position(|&known| known == name).unwrap_or(0) as u8)
        };
        let categories = (0..PLURAL_TABLE_LENGTH).map(category).collect::<Result<Vec<u8>, String>>()?;
        let source = fs::read_to_string(path).map_err(|error| error.to_string())?;
        let source = source.trim_start_matches('\u{feff}');
        let file = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("line {line}: {}", errors[0])
        })?;
        let (mut messages, mut keys) = (BTreeMap::new(), Vec::new());
        for entry in &file.body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            let value = message.value.iter().map(|pattern| (name.to_owned(), pattern));
            let attributes = message.attributes.iter().map(|each| (format!("{name}.{}", each.id.name), &each.value));
            for (key, pattern) in value.chain(attributes) {
                let mut parts = read_pattern(pattern, &categories).map_err(|error| format!("{key}: {error}"))?;
                if code == "fr" {
                    bind_french_punctuation(&mut parts);
                }
                keys.push(key.clone());
                if messages.insert(key, parts).is_some() {
                    return Err(format!("{name} is there twice"));
                }
            }
        }
        Ok(Self { code, categories, messages, keys })
    }

    fn compile(&self, keys: &[&str]) -> Result<Vec<u8>, String> {
        let message = |&key: &&str| {
            let parts = &self.messages[key];
            messages::message(parts, &Vec::from_iter(variables(parts)))
                .map_err(|error| format!("assets/text/{}.ftl: {key}: {error}", self.code))
        };
        Ok(messages::file(&self.categories, &keys.iter().map(message).collect::<Result<Vec<_>, _>>()?))
    }

    fn check_against(&self, english: &Self) -> Result<(), String> {
        if let Some(key) = self.messages.keys().find(|key| !english.messages.contains_key(*key)) {
            return Err(format!("{key} is not in en.ftl"));
        }
        for (key, original) in &english.messages {
            let translated = self.messages.get(key).ok_or_else(|| format!("{key} is missing"))?;
            if variables(translated) != variables(original) {
                return Err(format!("{key} must use the variables {:?}, as en.ftl does", variables(original)));
            }
        }
        Ok(())
    }

    /// The text of a message that has no variables.
    fn plain_text(&self, key: &str) -> String {
        let parts = self.messages.get(key).into_iter().flatten();
        parts.map(|part| if let Part::Text(text) = part { text.as_str() } else { "" }).collect()
    }
}

fn read_pattern(pattern: &Pattern<&str>, categories: &[u8]) -> Result<Vec<Part>, String> {
    let read_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(Part::Text((*value).to_owned())),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => Ok(Part::Variable(id.name.to_owned())),
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(Part::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned()))
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                read_plural(id.name, variants, categories)
            }
            _ => Err("braces may hold only a variable, a quoted string or a choice of plural forms".to_owned()),
        },
    };
    pattern.elements.iter().map(read_element).collect()
}

fn read_plural(variable: &str, variants: &[Variant<&str>], categories: &[u8]) -> Result<Part, String> {
    let mut keys = Vec::new();
    for variant in variants {
        match variant.key {
            VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name) => keys.push(name),
            VariantKey::NumberLiteral { value } if value.parse().is_ok_and(|number: u8| number < 100) => {
                keys.push(value)
            }
            VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                return Err(format!("[{key}] must be a number under 100, or one of {PLURAL_CATEGORIES:?}"));
            }
        }
    }
    let default = variants.iter().position(|variant| variant.default).unwrap_or(0);
    // A choice that was copied from English has too few forms for Russian. The default may stand for one category.
    let used = BTreeSet::from_iter(categories.iter().map(|&category| PLURAL_CATEGORIES[usize::from(category)]));
    let lacking = Vec::from_iter(used.iter().filter(|category| !keys.contains(category)));
    if keys.contains(&"one") && lacking.len() > usize::from(!used.contains(keys[default])) {
        return Err(format!("the choice lacks this language's plural forms {lacking:?}"));
    }
    let form = |(key, variant): (&str, &Variant<&str>)| Ok((key.to_owned(), read_pattern(&variant.value, categories)?));
    let forms = keys.into_iter().zip(variants).map(form).collect::<Result<_, String>>()?;
    Ok(Part::Plural { variable: variable.to_owned(), default, forms })
}

/// French sets some marks off with a space, at which no line may break. Translators may type an ordinary one.
fn bind_french_punctuation(parts: &mut [Part]) {
    for part in parts {
        match part {
            Part::Text(text) => {
                for mark in ['?', '!', ';', ':', '»', '%'] {
                    *text = text.replace(&format!(" {mark}"), &format!("\u{202f}{mark}"));
                }
                *text = text.replace("« ", "«\u{202f}");
            }
            Part::Variable(_) => {}
            Part::Plural { forms, .. } => forms.iter_mut().for_each(|(_, form)| bind_french_punctuation(form)),
        }
    }
}

fn variables(parts: &[Part]) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for part in parts {
        match part {
            Part::Text(_) => {}
            Part::Variable(name) => _ = names.insert(name.as_str()),
            Part::Plural { variable, forms, .. } => {
                names.insert(variable.as_str());
                names.extend(forms.iter().flat_map(|(_, form)| variables(form)));
            }
        }
    }
    names
}

fn language_enum(translations: &[Translation]) -> String {
    let variants = join(translations, |each| camel_case(&each.code));
    let named = join(translations, |each| format!("({:?}, Self::{})", each.code, camel_case(&each.code)));
    format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub enum Language {{ #[default] {variants} }}
        impl Language {{ pub const NAMED: [(&str, Self); {}] = [{named}]; }}",
        translations.len()
    )
}

/// A web page is built with English alone, and downloads the others. It needs their names before that.
fn language_tables(translations: &[Translation], is_for_the_web: bool) -> String {
    let files = join(translations, |each| match each.code.as_str() {
        code if code == "en" || !is_for_the_web => format!("Some(include_bytes!(\"{code}.text\"))"),
        _ => "None".to_owned(),
    });
    let names = join(translations, |each| format!("{:?}", each.plain_text("own-language")));
    let (languages, messages) = (translations.len(), translations[0].keys.len());
    format!(
        "static BUILT_IN: [Option<&[u8]>; {languages}] = [{files}];
        static OWN_NAMES: [&str; {languages}] = [{names}];
        const MESSAGES: usize = {messages};\n"
    )
}

fn names(english: &Translation, keys: &[&str]) -> Result<String, String> {
    let indexes: BTreeMap<&str, usize> = keys.iter().copied().zip(0..).collect();
    let english = &english.messages;
    let phrase = |key: &str| format!("Phrase({})", indexes[key]);
    let constant = |key: &str| key.to_uppercase().replace('-', "_");
    let (mut code, mut levels) = (String::new(), String::new());
    for (key, parts) in english.iter().filter(|(key, _)| !key.ends_with(".lesson")) {
        let names: Vec<&str> = variables(parts).into_iter().collect();
        let numbered = key.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
        if key.contains('.') {
            return Err(format!("assets/text/en.ftl: {key}: the only attribute is a level's .lesson"));
        } else if let Some(id) = key.strip_prefix(LEVEL_PREFIX) {
            let lesson = english.get_key_value(&format!("{key}.lesson"));
            let lesson = lesson.map_or("None".to_owned(), |(key, _)| format!("Some({})", phrase(key)));
            levels += &format!("ShippedLevel {{ id: {id:?}, name: {}, lesson: {lesson} }},\n", phrase(key));
        } else if !names.is_empty() {
            code += &message_struct(key, &names, indexes[key.as_str()]);
        } else if let Some((stem, "1")) = numbered {
            let keys = (1..).map(|number| format!("{stem}-{number}")).take_while(|key| english.contains_key(key));
            let phrases: Vec<String> = keys.map(|key| phrase(&key)).collect();
            code += &format!("pub const {}: [Phrase; {}] = [{}];\n", constant(stem), phrases.len(), phrases.join(", "));
        } else if numbered.is_none() {
            code += &format!("pub const {}: Phrase = {};\n", constant(key), phrase(key));
        }
    }
    Ok(code + &format!("static SHIPPED_LEVELS: &[ShippedLevel] = &[\n{levels}];\n"))
}

/// A struct with a field for each variable, so that the compiler checks that none is left out.
fn message_struct(key: &str, names: &[&str], index: usize) -> String {
    let name = camel_case(key);
    let field = |variable: &str| variable.replace('-', "_");
    let parameter = |variable: &str| format!("T{}", camel_case(&variable.replace('_', "-")));
    let parameters = join(names, |each| parameter(each));
    let bounds = join(names, |each| format!("{}: Localize", parameter(each)));
    let fields = join(names, |each| format!("pub {}: {}", field(each), parameter(each)));
    let arguments = join(names, |each| format!("&self.{}", field(each)));
    format!(
        "#[derive(Clone, Copy)] pub struct {name}<{parameters}> {{ {fields} }}
        impl<{bounds}> Localize for {name}<{parameters}> {{
            fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {{
                Messages::of(language).write({index}, &[{arguments}], out)
            }}
        }}\n"
    )
}

fn join<T>(items: &[T], write: impl FnMut(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(", ")
}
