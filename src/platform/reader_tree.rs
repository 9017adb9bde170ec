//! Turns the app's reading into AccessKit's tree, and AccessKit's requests into the app's.

use super::HostEvent;
use crate::app::{ReadItem, ReaderRequest, Reading};
use crate::ui::NodeRole;
use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node, NodeId, Rect, Role,
    TreeId, TreeInfo, TreeUpdate,
};
use glam::UVec2;
use winit::event_loop::EventLoopProxy;

const WINDOW: NodeId = NodeId(0);

/// The whole tree: a window of `size`, with the screen or dialog in it, and the latest announcement beside that.
pub fn tree(reading: &Reading, size: UVec2) -> TreeUpdate {
    let id = |id: u32| NodeId(id.into());
    let container = |role, label: &str| {
        let mut node = Node::new(role);
        node.set_bounds(Rect::new(0.0, 0.0, size.x.into(), size.y.into()));
        if !label.is_empty() {
            node.set_label(label);
        }
        node
    };
    let mut nodes: Vec<_> = reading.items.iter().map(|item| (id(item.id), node_of(item))).collect();
    let mut layer = container(if reading.is_dialog { Role::Dialog } else { Role::Pane }, &reading.title);
    layer.set_children(nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>());
    if reading.is_dialog {
        layer.set_modal();
    }
    let mut window = container(Role::Window, "Hedgerow");
    window.set_language(reading.language_code());
    window.push_child(id(reading.id));
    // Each announcement is a new node, so that the same words can be said twice running.
    if let Some((number, words)) = &reading.announcement {
        let mut node = Node::new(Role::Label);
        node.set_value(words.as_str());
        node.set_live(Live::Polite);
        window.push_child(id(*number));
        nodes.push((id(*number), node));
    }
    nodes.extend([(id(reading.id), layer), (WINDOW, window)]);
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus: id(reading.focus) }
}

/// A cell is a button too, since no adapter gives a reader a table.
fn node_of(&ReadItem { role, ref name, help, area, .. }: &ReadItem) -> Node {
    let mut node = Node::new(match role {
        NodeRole::Button | NodeRole::Command | NodeRole::Cell => Role::Button,
        NodeRole::Heading => Role::Heading,
        NodeRole::Text | NodeRole::Counter => Role::Label,
    });
    match node.role() {
        Role::Label => node.set_value(name.as_str()),
        _ => node.set_label(name.as_str()),
    }
    if !help.is_empty() {
        node.set_description(help);
    }
    node.set_bounds(Rect::new(area.min.x.into(), area.min.y.into(), area.max.x.into(), area.max.y.into()));
    node.add_action(Action::Focus);
    if role.can_be_activated() {
        node.add_action(Action::Click);
    }
    node
}

/// Takes an adapter's calls, which come on any thread, to the event loop.
#[derive(Clone)]
pub struct Relay(pub EventLoopProxy<HostEvent>);

impl Relay {
    fn send(&self, request: ReaderRequest) {
        self.0.send_event(HostEvent::Reader(request)).ok();
    }
}

impl ActivationHandler for Relay {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(ReaderRequest::Start);
        None
    }
}

impl DeactivationHandler for Relay {
    fn deactivate_accessibility(&mut self) {
        self.send(ReaderRequest::Stop);
    }
}

impl ActionHandler for Relay {
    fn do_action(&mut self, request: ActionRequest) {
        match (request.action, request.target_node.0.try_into()) {
            (Action::Click, Ok(id)) => self.send(ReaderRequest::Activate(id)),
            (Action::Focus, Ok(id)) => self.send(ReaderRequest::Focus(id)),
            _ => {}
        }
    }
}
