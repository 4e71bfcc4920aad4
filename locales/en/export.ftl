### Exported code, models and predicted files.

## Comments in generated code. Each line here is a line of the comment.

python-title = A decision tree made with Espalier. It predicts { $target }.
python-predict =
    `row` maps each column's name to a number, a string, or None for a blank.
    With pandas: table.apply(predict, axis=1)
python-group = The name of the group that a number falls in, or None for a blank.
python-number = A cell's number, without its thousands marks and its unit, or None if it has none.
python-category =
    The category that a cell spells, or None for a blank.
    pandas loads the categories None and NA as NaN, unless it is given keep_default_na=False.
python-replaced = The cell, or what took the place of its value before training.
python-text = A cell as text, with single spaces and plain quotes.
sql-renamed = The file’s column “{ $old }” must be named “{ $new }”.
sql-decimal-comma = The table had decimal commas. Load a number such as 4.200 as 4200, or it is taken for 4.2.

## Predicted files.

predicted-lacks-columns = The file has no column named { $names }, which the tree asks about.
predicted-no-classes = Probabilities are those of classes, but this model predicts a number.
predicted-no-probabilities = This model holds no probabilities. Export it again with this Espalier.
predicted-renamed = The file’s own column “{ $old }” is now “{ $new }”.

## Models. $detail is in the words of the JSON library.

model-not-one = This file is not an Espalier model. Make one by exporting a tree as a model.
model-newer = This model is in format { $version }, and this Espalier reads up to format { $newest }. Use a newer Espalier.
model-too-many-nodes = The model has more nodes than the limit of { $limit }.
model-malformed = The model is damaged or cut short: { $detail }.
model-format-zero = The model is damaged: there is no format 0.
model-no-nodes = The model is damaged: it has no nodes.
model-misfit-groups = The model is damaged: the groups of “{ $column }” do not fit it.
model-node-orphan = The model is damaged: node { $node } is the child of no node.
model-node-circle = The model is damaged: node { $node } leads in a circle, or to another node’s child.
model-node-prediction = The model is damaged: node { $node } has no prediction that fits the model.
model-node-half-split = The model is damaged: node { $node } needs a column, a question and children, or none of them.
model-node-column = The model is damaged: node { $node } asks about a column that is not there.
model-node-question = The model is damaged: node { $node } asks a question that does not fit its column.
model-node-child = The model is damaged: node { $node } has a child that is not there.
model-node-children = The model is damaged: node { $node } does not have one child for each answer, side by side.
