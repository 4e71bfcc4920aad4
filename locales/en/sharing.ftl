### Links, saved pages and My trees.

## The Share dialog

share = Share
share-title = Share this screen
share-as-link = As a link
share-link-about-sample = It opens this sample with the same settings, at the same step.
share-link-about-no-edits = Your changes to the table are left out, unless you include them.
share-link-about-no-groups = The groups that you cut are left out, unless you include them.
share-link-about-no-data = It holds the settings and the step, but nothing from your table. Whoever opens it is asked for the file.
share-link-about-data = Anyone who has this link can read the columns that are listed below.
share-link-about-typed = Anyone who has this link can read what you typed.
share-include-data = Include my data
share-link-label = Link
share-copy = Copy link
share-copied = Copied.
share-copy-by-hand = The link is selected: press Ctrl+C or ⌘C to copy it.
share-link-too-long = This is too large for a link. Save it as a page, below, and hand out that file.
share-link-local = Espalier is running on this computer, so the link opens only here. For other people, save a page.
share-link-framed = Espalier is inside another page, whose link may not lead here. Try it before you hand it out.
share-link-none = Espalier is inside another page and has no address of its own, so it cannot make a link. Save it as a page instead.
share-as-picture = As a picture, or on paper
share-code-elsewhere = Rules, Python, SQL and the model are in Predict.
share-as-file = As a file
share-file-about = One file with Espalier, the table and this screen in it. It opens by double click, with no internet.
share-columns = { $count ->
    [one] It holds this column, in the rows that have a target:
   *[other] It holds these { $count } columns, in the rows that have a target:
}
share-columns-whole = { $count ->
    [one] It holds this column, in all rows:
   *[other] It holds these { $count } columns, in all rows:
}
share-other-columns = Left out, unless you tick them:
share-author = Your name
share-save = Save as a page
share-packing = Packing…
share-saved = Saved as { $file }
share-page-too-large = A page holds at most { $megabytes } MB. Send the file with a link instead.
# A page that shows Espalier in a frame can block downloads, and nothing tells Espalier so.
download-from-frame = If no file arrives, the page around Espalier blocks downloads. Open Espalier in a tab of its own.

## Opening them

bundle-damaged = { $carrier ->
    [link] This link is cut short or damaged, so it cannot be opened. Copy the whole link, or ask for a saved page.
   *[page] This saved page is cut short or damaged, so it cannot be opened. Ask for a new copy.
}
bundle-too-large = { $carrier ->
    [link] This link is too large to open: the limit is { $megabytes } MB once unpacked.
   *[page] This saved page is too large to open: the limit is { $megabytes } MB once unpacked.
}
bundle-newer = { $carrier ->
    [link] This link was made by a newer Espalier (format { $format }). Open it in a newer copy.
   *[page] This saved page was made by a newer Espalier (format { $format }). Open it in a newer copy.
}
bundle-unknown-sample = This copy of Espalier has no sample “{ $sample }”. Open the work in a newer copy.
bundle-other-rows = The link was made on { $count ->
    [one] { $count } row
   *[other] { $count } rows
} and this table has { $rows }, so the tree may differ.
bundle-other-cells = This table differs from the one that the link was made on, so the tree may differ too.
bundle-other-order = This table has its rows in another order than the one that the link was made on, so other rows are held out and the scores may differ.
bundle-lacks-edits = The table had been changed under Data. Only a link that includes the data carries those changes, and the splits chosen after them.
bundle-format-1 = This was saved with an earlier Espalier, which may have read the table differently or picked other columns. Check it under Data.
bundle-lacks-groups = A column was cut into groups, which only a link that includes the data carries. Cut it again under Data.
bundle-other-columns = { $file } has { $count ->
    [one] { $count } column
   *[other] { $count } columns
}, so it is another table.

ask-file-title = Which file is it?
ask-file-test = The tree is tested on a second file, which is not here. Open that file too.
ask-file-named = This work needs a file that is not here: { $file }. Open it to go on.
ask-file-sized = This link holds the settings for a table of { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}, but not the table itself. Open that file to see its tree.
ask-file-choose = Choose the file…
ask-file-drop = or drop it here
ask-file-without-link = Open it without the link

## My trees

my-trees = My trees
my-trees-by-hand = { $count ->
    [one] With { $count } choice by hand
   *[other] With { $count } choices by hand
}
my-trees-before-lesson = As it was before the lesson
my-trees-mended = With your changes to the table
my-trees-pruned = As you pruned it
# Work that was saved under someone's name.
work-by-author = { $author }: { $table }
# A link without the data does not hold the name of the file.
unnamed-table = Your table
