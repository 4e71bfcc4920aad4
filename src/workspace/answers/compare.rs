//! The first place where two trees differ.

use std::collections::VecDeque;

use crate::message;
use crate::message::Message;
use crate::tree::Node;
use crate::words::Names;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::Difference;
use crate::workspace::study::Study;

/// What a node does, in words that two tables can share.
fn doing(names: &Names, node: &Node) -> Message {
    match node.live_split() {
        Some(split) => message!("difference-asks", question = names.question(&split.question, split.gap)),
        None => message!("difference-stops", prediction = names.prediction(node.shown_prediction())),
    }
}

fn caveat(current: &Study, pinned: &Study) -> Option<Message> {
    if (current.data.target_column, current.data.classes()) != (pinned.data.target_column, pinned.data.classes()) {
        Some(message!("difference-other-target"))
    } else if *current.holdout.folds != *pinned.holdout.folds {
        Some(message!("difference-other-rows"))
    } else {
        None
    }
}

pub(super) fn difference(current: &Study, pinned: &Study) -> Outcome<Difference> {
    let (this, that, caveat) = (current.fitted()?, pinned.fitted()?, caveat(current, pinned));
    let (current, pinned) = (current.of_tree()?, pinned.of_tree()?);
    let mut pairs = VecDeque::from([(0, 0)]);
    while let Some((here, there)) = pairs.pop_front() {
        let (node, other) = (&this.tree.nodes[here], &that.tree.nodes[there]);
        let [asked, other_asked] = [node, other].map(|node| node.live_split().map(|split| &split.question));
        // Another reading can give the same codes other meanings, so the words must agree as well.
        let (ours, theirs) = (doing(&current.names(), node), doing(&pinned.names(), other));
        let alike = ours == theirs;
        if asked == other_asked && alike && (asked.is_some() || node.prediction == other.prediction) {
            pairs.extend(node.children().zip(other.children()));
            continue;
        }
        let sentence = message!("difference", depth = node.depth, alike, ours, theirs);
        return Ok(Difference { path: Some(this.tree.path_to(here)), sentence, caveat });
    }
    let sentence = if caveat.is_some() { message!("difference-same-questions") } else { message!("difference-none") };
    Ok(Difference { path: None, sentence, caveat })
}
