//! The first place where two trees differ.

use std::collections::VecDeque;

use crate::tree::Node;
use crate::words::Names;
use crate::workspace::Outcome;
use crate::workspace::protocol::Difference;
use crate::workspace::study::Study;

/// What a node does, in words that two tables can share.
fn doing(names: &Names, node: &Node) -> String {
    match node.live_split() {
        Some(split) => format!("asks “{}”", names.question(&split.question, split.gap)),
        None => format!("stops and predicts {}", names.prediction(node.prediction)),
    }
}

impl Study<'_> {
    pub fn difference(&self, other: &Study) -> Outcome<Difference> {
        let (this, that) = (self.shown()?, other.shown()?);
        let mut pairs = VecDeque::from([(0, 0)]);
        while let Some((here, there)) = pairs.pop_front() {
            let (ours, theirs) = (&this.tree.nodes[here], &that.tree.nodes[there]);
            let [asked, other_asked] = [ours, theirs].map(|node| node.live_split().map(|split| &split.question));
            if asked == other_asked && (asked.is_some() || ours.prediction == theirs.prediction) {
                pairs.extend(ours.children().zip(theirs.children()));
                continue;
            }
            let place = if here == 0 { "at the root".to_owned() } else { format!("at depth {}", ours.depth) };
            let (ours, theirs) = (doing(&self.names(), ours), doing(&other.names(), theirs));
            let how = match ours == theirs {
                true => format!("each {ours}, but they sort its rows differently"),
                false => format!("this tree {ours}, where the pinned tree {theirs}"),
            };
            let path = this.tree.way_to(here).into_iter().map(|(_, child)| child).collect();
            return Ok(Difference { path: Some(path), sentence: format!("They first differ {place}: {how}.") });
        }
        Ok(Difference { path: None, sentence: "The two trees are the same.".to_owned() })
    }
}
