//! Lays out a level or a replay for people to read and edit: one key to a line, and one row, goal or action to a line.

use serde_json::Value;

/// These lists are short, and stay on one line.
const INLINE_LISTS: [&str; 5] = ["weights", "stars", "spawners", "exits", "boosters"];

pub fn print_file(file: &Value) -> String {
    block(file, "") + "\n"
}

fn block(object: &Value, outer: &str) -> String {
    let indent = format!("{outer}  ");
    let entry = |(key, value): (&String, &Value)| {
        let printed = match value {
            // A replay contains a whole level file.
            Value::Object(level) if level.contains_key("format") => block(value, &indent),
            Value::Array(items) if !items.is_empty() && !INLINE_LISTS.contains(&key.as_str()) => {
                let inner = format!("{indent}  ");
                // So does a pack, in a list.
                let printed =
                    |item: &Value| if item.get("format").is_some() { block(item, &inner) } else { inline(item) };
                let lines: Vec<String> = items.iter().map(|item| format!("{inner}{}", printed(item))).collect();
                format!("[\n{}\n{indent}]", lines.join(",\n"))
            }
            _ => inline(value),
        };
        format!("{indent}{}: {printed}", Value::from(key.as_str()))
    };
    let entries: Vec<String> = object.as_object().into_iter().flatten().map(entry).collect();
    format!("{{\n{}\n{outer}}}", entries.join(",\n"))
}

fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(object) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", Value::from(key.as_str()), inline(value));
            format!("{{ {} }}", object.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}
