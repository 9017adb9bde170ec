//! An Egret resource manifest: every asset by name, and the groups in which they are loaded.

use crate::json::{Node, ReadError, excerpt};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub resources: BTreeMap<String, Resource>,
    /// The names of each group's resources.
    pub groups: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct Resource {
    /// The game loads the types `sheet`, `drawings`, `font` and `sound`, and ignores the rest.
    pub kind: String,
    pub url: String,
    /// For a sheet, the frame names that the manifest lists.
    pub subkeys: Vec<String>,
}

impl Manifest {
    pub fn read(file: Node) -> Result<Self, ReadError> {
        let mut manifest = Self::default();
        for item in file.require("resources")?.items()? {
            let text = |key| item.require(key)?.text().map(str::to_owned);
            let subkeys = item.optional("subkeys", names)?.unwrap_or_default();
            let (name, resource) = (text("name")?, Resource { kind: text("type")?, url: text("url")?, subkeys });
            if manifest.resources.insert(name.clone(), resource).is_some() {
                return Err(item.error(format!("two resources are named {}", excerpt(&name))));
            }
        }
        for item in file.require("groups")?.items()? {
            let keys = item.require("keys")?;
            let members = names(keys)?;
            if let Some(unknown) = members.iter().find(|&name| !manifest.resources.contains_key(name)) {
                return Err(keys.error(format!("no resource is named {}", excerpt(unknown))));
            }
            manifest.groups.entry(item.require("name")?.text()?.to_owned()).or_default().extend(members);
        }
        Ok(manifest)
    }
}

fn names(list: Node) -> Result<Vec<String>, ReadError> {
    Ok(list.text()?.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect())
}
