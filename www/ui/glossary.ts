export const glossary = {
  accuracy: "The share of rows whose class the tree gets right.",
  after: "The impurity that is left after the split: each child's own, weighted by its share of the rows.",
  alpha: "The price of a leaf. The higher it is, the more branches are not worth their leaves.",
  baseline: "The score of always giving the same answer. A tree is only useful if it beats this.",
  depth: "The most questions on the way from the root to a leaf.",
  entropy: "How mixed the classes are, in bits: 0 for one class alone, 1 for two classes half and half.",
  folds: "The rows are dealt into equal groups. Each group in turn tests a tree that was grown on the others.",
  gain: "How much a question lowers the impurity: the node's own, minus its children's weighted by their rows.",
  "gain ratio": "The gain divided by how finely the question cuts up the rows, so that many small branches do not win.",
  gini: "The chance that two rows drawn at random from a node are of different classes. 0 is one class alone.",
  "held out": "Rows that are kept from the tree while it grows, so that they can test it fairly.",
  importance: "A column's share of all the impurity that the tree's splits removed.",
  impurity: "How mixed a node's rows are. It is 0 when they all have the same answer.",
  leaf: "A node that asks nothing more, and predicts.",
  overfitting: "Learning the accidents of the training rows, so that new rows are predicted worse.",
  "picked score":
    "The best of several tries is partly luck, so new rows will mostly score a little worse. A fair figure needs rows that played no part in the choice.",
  precision: "Of the rows predicted to be this class, the share that really are.",
  pruning: "Cutting off branches that do too little to be worth their leaves.",
  recall: "Of the rows that really are this class, the share that the tree finds.",
  rmse: "Root mean squared error: how far a prediction typically is from the truth, in the target's own units.",
  root: "The node at the top, which holds all the training rows.",
  "sum of Gini":
    "The children's Gini added up, however few rows each has. The lowest wins. This is a lesson's variant.",
  "standard error": "How far a score would typically move with other test rows. A smaller difference may be luck.",
  spread: "How much the folds' scores differ from one another: their standard deviation.",
  threshold: "The number that a column is compared with.",
  training: "The rows that the tree was grown on. It has seen their answers, so this score flatters it.",
  variance: "The mean squared distance of a node's values from their mean.",
};

export type TermName = keyof typeof glossary;
