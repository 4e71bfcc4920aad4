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
    fn predicts_as(&self, other: &Study) -> bool {
        (self.data.target_column, self.data.classes()) == (other.data.target_column, other.data.classes())
    }

    fn caveat(&self, other: &Study) -> Option<&'static str> {
        if !self.predicts_as(other) {
            Some("The trees predict different things, so their scores cannot be compared.")
        } else if self.folds != other.folds {
            Some("The table was read in two ways, so the trees are not tested on the same rows.")
        } else {
            None
        }
    }

    pub fn difference(&self, other: &Study) -> Outcome<Difference> {
        let (this, that) = (self.shown()?, other.shown()?);
        let caveat = self.caveat(other);
        let mut pairs = VecDeque::from([(0, 0)]);
        while let Some((here, there)) = pairs.pop_front() {
            let (ours, theirs) = (&this.tree.nodes[here], &that.tree.nodes[there]);
            let [asked, other_asked] = [ours, theirs].map(|node| node.live_split().map(|split| &split.question));
            // Another reading can give the same codes other meanings, so the words must agree as well.
            let words = (doing(&self.names(), ours), doing(&other.names(), theirs));
            if asked == other_asked && words.0 == words.1 && (asked.is_some() || ours.prediction == theirs.prediction) {
                pairs.extend(ours.children().zip(theirs.children()));
                continue;
            }
            let place = if here == 0 { "at the root".to_owned() } else { format!("at depth {}", ours.depth) };
            let (ours, theirs) = words;
            let how = match ours == theirs {
                true => format!("each {ours}, but they sort its rows differently"),
                false => format!("the current tree {ours}, where the pinned tree {theirs}"),
            };
            let path = this.tree.way_to(here).into_iter().map(|(_, child)| child).collect();
            return Ok(Difference { path: Some(path), sentence: format!("They first differ {place}: {how}."), caveat });
        }
        let sentence =
            if caveat.is_some() { "The two trees ask the same questions." } else { "The two trees are the same." };
        Ok(Difference { path: None, sentence: sentence.to_owned(), caveat })
    }
}
