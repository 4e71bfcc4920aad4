### The lessons. Their figures are checked against the page by tests/browser/lessons.test.ts.

lessons = Lessons
lesson = Lesson
lesson-place = { $title } · { $page } of { $count }
lesson-place-end = { $title } · the end
lesson-verdict = { $right ->
    [yes] Right.
   *[no] Not quite.
}
lesson-earlier = Earlier question
lesson-close = Close the lesson
lesson-go-on = Go on
lesson-try-myself = Try it myself
lesson-next = Next lesson
lesson-return = Return to my work
lesson-return-about = { $name }, as it was before the lesson.

## A first tree

lesson-first-tree = A first tree
lesson-first-tree-about = Grow the textbook tree for tennis, one question at a time.

lesson-first-tree-1-ask = The table lists 14 days, and whether tennis was played. The tree has asked nothing yet, but already guesses Yes. Why?
lesson-first-tree-1a = It tossed a coin
lesson-first-tree-1b = Yes is more common
lesson-first-tree-1c = The weather is mostly fine
lesson-first-tree-1-tell = With nothing to go on, the more common answer is the best guess: <b>9 of 14</b> right. That is a tree with only a <term-root>root</term-root>. Questions should do better.

lesson-first-tree-2-ask = You may ask about one column. Click each in the side panel to try it. Which sorts Yes from No best?
lesson-first-tree-2a = Outlook
lesson-first-tree-2b = Temperature
lesson-first-tree-2c = Humidity
lesson-first-tree-2d = Wind
lesson-first-tree-2-tell = <term-entropy>Entropy</term-entropy> measures how mixed the days are. Outlook lowers it from 0.940 to 0.694, a <term-gain>gain</term-gain> of <b>0.247</b>. Humidity comes second, with 0.152.

lesson-first-tree-3-ask = The branch Overcast has already ended. What does the tree do with Rain and Sunny?
lesson-first-tree-3a = It stops there too
lesson-first-tree-3b = It asks each a new question
lesson-first-tree-3c = It asks about Outlook again
lesson-first-tree-3-tell = Tennis was played on every overcast day: <b>4 of 4</b>. Nothing is mixed, so that branch ends in a <term-leaf>leaf</term-leaf>. The other two are still mixed, and each needs a question of its own.

lesson-first-tree-4-ask = The rainy days are still mixed. Read their rows in the side panel. Which column tells Yes from No?
lesson-first-tree-4a = Temperature
lesson-first-tree-4b = Humidity
lesson-first-tree-4c = Wind
lesson-first-tree-4-tell = Wind sorts them perfectly: entropy falls from 0.971 to <b>0.000</b>. It is the same contest as at the root, among fewer rows.

lesson-first-tree-5-ask = Now the sunny days. Which column tells Yes from No here?
lesson-first-tree-5a = Temperature
lesson-first-tree-5b = Humidity
lesson-first-tree-5c = Wind
lesson-first-tree-5-tell = Humidity sorts these, so each branch picks its own question. The tree now has 5 leaves, and gets <b>0 of 14</b> wrong.

lesson-first-tree-6-ask = Tomorrow is sunny, cool, highly humid and windy. Follow the branches. Is there tennis?
lesson-first-tree-6a = Yes, tennis
lesson-first-tree-6b = No tennis
lesson-first-tree-6-tell = Sunny, then High, leads to <b>No</b>. The tree never asked about the temperature or the wind. Each path is a rule, as the side panel shows.

lesson-first-tree-ending = A tree asks the question that unmixes its rows best, and then does the same in each branch. Press <b>Let me choose</b> and start with Temperature: how many leaves do you need?

## Loans, by fewest mistakes

lesson-loans = Loans, by fewest mistakes
lesson-loans-about = Choose each question by counting what it gets wrong.

lesson-loans-1-ask = The bank wants to tell safe loans from risky ones. Calling them all risky makes 517 mistakes. What if it calls them all safe?
lesson-loans-1a = Fewer mistakes
lesson-loans-1b = Just as many
lesson-loans-1c = More
lesson-loans-1-tell = Half are safe and half risky, so either way <b>517 of 1034</b> are wrong. That is the number to beat.

lesson-loans-2-ask = After a question, each side predicts its more common class. Click these columns in the side panel, and count. Which leaves the fewest mistakes?
lesson-loans-2a = grade A
lesson-loans-2b = grade E or worse
lesson-loans-2c = income verified
lesson-loans-2-tell = For grade E or worse, the “no” side predicts safe and gets 357 wrong; the “yes” side predicts risky and gets 49 wrong. Together that is <b>406</b>.

lesson-loans-3-ask = The 825 loans on the “no” side are still mixed. Which question removes the most mistakes there?
lesson-loans-3a = grade A
lesson-loans-3b = grade B
lesson-loans-3c = grade D
lesson-loans-3-tell = Grade D: the mistakes here fall from 357 to <b>301</b>. A question only removes mistakes if one of its sides changes the prediction.

lesson-loans-4-ask = Grade A loans are mostly safe. Will asking about grade A remove any mistakes among these 645 loans?
lesson-loans-4a = Yes
lesson-loans-4b = No
lesson-loans-4-tell = Both sides still predict safe, so the mistakes stay at <b>239</b>. Counting mistakes cannot see that one side became much surer.

lesson-loans-5-ask = Let the tree go on, to a <term-depth>depth</term-depth> of 10. Will it get every loan right?
lesson-loans-5a = Yes
lesson-loans-5b = Nearly
lesson-loans-5c = Far from it
lesson-loans-5-tell = It still gets 326 of 1034 wrong. On loans that were <term-held-out>held out</term-held-out> it is right <b>67.7%</b> of the time, against 49.8% by always guessing the same.

lesson-loans-ending = Counting mistakes is the simplest way to choose a question, but it stalls where no prediction changes. Change “by error” to Gini, above, and see which questions change.

## Where to cut a number

lesson-average = Where to cut a number
lesson-average-about = Cut at the average, or try every threshold?

lesson-average-1-ask = A number needs a <term-threshold>threshold</term-threshold>. This tree cuts petal length at its average, 3.758. Look at the dots in the side panel. Does that cut keep each species whole?
lesson-average-1a = Yes
lesson-average-1b = No
lesson-average-1-tell = It goes through versicolor, leaving 7 on the left and 43 on the right. The average knows nothing about the species. Its <term-gain>gain</term-gain> is <b>0.277</b>.

lesson-average-2-ask = Drag the threshold in the side panel, and watch the tree. Where is the gain highest?
lesson-average-2a = In the gap after setosa
lesson-average-2b = At the average
lesson-average-2c = Between versicolor and virginica
lesson-average-2-tell = At <b>2.45</b>, in the gap, the gain is 0.333 and setosa is a <term-leaf>leaf</term-leaf> at once. The standard algorithm finds this by trying every threshold.

lesson-average-3-ask = Cutting at averages, this tree needs 4 leaves and gets 8 of 150 wrong. What will trying every threshold give, at the same depth?
lesson-average-3a = More leaves, fewer mistakes
lesson-average-3b = Fewer leaves, fewer mistakes
lesson-average-3c = The same
lesson-average-3-tell = Only <b>3 leaves</b>, and 6 of 150 wrong. No question is spent on mending the first cut.

lesson-average-ending = The average is quick to work out by hand, but the best cut depends on the classes. The recipe <b>Cut at the average</b>, at the top right, tries that shortcut on any table.

## Gini, entropy or error?

lesson-criteria = Gini, entropy or error?
lesson-criteria-about = Three ways to score a question, and where they disagree.

lesson-criteria-1-ask = <term-gini>Gini</term-gini> starts at 0.494 here, and picks hours of study ≤ 4.05. <term-entropy>Entropy</term-entropy> is another formula for how mixed the rows are. Will it pick another question?
lesson-criteria-1a = Another question
lesson-criteria-1b = The same question
lesson-criteria-1-tell = Entropy starts at 0.992, so every figure differs, yet it also picks <b>hours of study ≤ 4.05</b>. The two mostly agree.

lesson-criteria-2-ask = Error simply counts mistakes. Most of these 118 pupils fail, wherever you cut them. How much can error <term-gain>gain</term-gain> here?
lesson-criteria-2a = A lot
lesson-criteria-2b = A little
lesson-criteria-2c = Nothing
lesson-criteria-2-tell = Its curve is flat at zero: the mistakes stay at <b>21</b> at every threshold. All of them tie, so it takes the first, 0.05, and cuts off 1 row.

lesson-criteria-3-ask = Give the same 118 pupils to Gini. Both sides will still predict fail. Is its curve flat too?
lesson-criteria-3a = Flat too
lesson-criteria-3b = It has a peak
lesson-criteria-3-tell = It peaks at <b>2.45</b>: Gini falls from 0.293 to 0.279. Gini and entropy notice when one side gets purer, even if no prediction changes.

lesson-criteria-4-ask = Gini's tree gets 60 of 300 wrong. Error made that useless cut. Does its tree get more wrong?
lesson-criteria-4a = More
lesson-criteria-4b = Just as many
lesson-criteria-4c = Fewer
lesson-criteria-4-tell = Also <b>60 of 300</b>. A purer side only pays off if a later question can use it, and this tree stops here.

lesson-criteria-ending = Gini and entropy usually agree. Error is easier to explain, but often sees no difference between questions. For a table where Gini and entropy part at the root, open the sample <b>Wine</b>.

## Why greedy fails

lesson-greedy = Why greedy fails
lesson-greedy-about = XOR: the best first question looks worthless.

lesson-greedy-1-ask = Look at the picture below. How many <term-leaf>leaves</term-leaf> does a tree need to get every point right?
lesson-greedy-1a = Two
lesson-greedy-1b = Four
lesson-greedy-1c = Dozens
lesson-greedy-1-tell = Four, one for each corner: ask whether x is below 0, and then whether y is. Will the algorithm find that tree?

lesson-greedy-2-ask = The algorithm is greedy: it scores each question alone, and never looks ahead. What does the cut at x = 0 <term-gain>gain</term-gain>?
lesson-greedy-2a = The most
lesson-greedy-2b = A little
lesson-greedy-2c = Nothing
lesson-greedy-2-tell = Nothing: both halves stay half and half, so Gini stays at <b>0.500</b>. The same goes for every cut. They all tie, and the first wins: x ≤ -0.975.

lesson-greedy-3-ask = It has one more level of questions. How will the finished tree do?
lesson-greedy-3a = Every point right
lesson-greedy-3b = Mostly right
lesson-greedy-3c = Like tossing a coin
lesson-greedy-3-tell = <b>48 of 100</b> wrong. A perfect tree of this size exists, and the algorithm missed it.

lesson-greedy-4-ask = Now we choose x ≤ 0 for the root by hand, and leave the rest to the algorithm. How will it do?
lesson-greedy-4a = Every point right
lesson-greedy-4b = Mostly right
lesson-greedy-4c = Like tossing a coin
lesson-greedy-4-tell = <b>0 of 100</b> wrong, with 4 leaves. The question that gained nothing made the next one perfect.

lesson-greedy-ending = Greedy growth is fast, but need not find the best tree. That is also why a gain of zero is no reason to stop. Drop the choice and raise the depth: how deep must the algorithm go alone?

## Predicting a number

lesson-numbers = Predicting a number
lesson-numbers-about = A tree draws a staircase through a day's temperatures.

lesson-numbers-1-ask = The dots below are a day's temperatures. With no question asked, the tree predicts their mean for the whole day. Why the mean?
lesson-numbers-1a = It is the most common value
lesson-numbers-1b = It has the least squared error
lesson-numbers-1-tell = No other number is closer to the dots than <b>15.04</b>, by squared distance. The <term-variance>variance</term-variance> around it is 21.986, and questions must bring that down.

lesson-numbers-2-ask = Cut the day in two, and give each part its own mean. Click “hour” in the side panel and drag to try. Where is the best cut?
lesson-numbers-2a = In the morning
lesson-numbers-2b = At noon
lesson-numbers-2c = In the evening
lesson-numbers-2-tell = At hour <b>8.625</b>. The cold part gets 10.09 and the rest 17.88, and the variance falls to 7.926.

lesson-numbers-3-ask = The tree goes on to a depth of 3. What shape will its predictions have?
lesson-numbers-3a = A smooth curve
lesson-numbers-3b = A sloping line
lesson-numbers-3c = A staircase
lesson-numbers-3-tell = Each <term-leaf>leaf</term-leaf> predicts one mean, so 8 leaves make a staircase. Its typical error, the <term-rmse>RMSE</term-rmse>, is down to <b>1.43</b>.

lesson-numbers-4-ask = With no limit on depth the staircase goes through every dot, and its RMSE is 0.00. What will it be on readings that the tree has not seen?
lesson-numbers-4a = Zero too
lesson-numbers-4b = Well above zero
lesson-numbers-4-tell = On <term-held-out>held out</term-held-out> readings it is <b>1.75</b>. The last steps only traced the noise.

lesson-numbers-ending = For a number, a leaf predicts a mean and a question lowers the variance. All else is the same. The sample <b>Diabetes</b> does this with many columns.

## Why we hold rows out

lesson-holding-out = Why we hold rows out
lesson-holding-out-about = A column of ids is perfect in training, and useless after.

lesson-holding-out-1-ask = Here are 24 pupils, and who passed. Which column will the algorithm find best at sorting pass from fail?
lesson-holding-out-1a = pupil id
lesson-holding-out-1b = revised
lesson-holding-out-1c = slept well
lesson-holding-out-1-tell = By id each pupil gets a branch, so nothing is mixed, and the <term-gain>gain</term-gain> is the most there can be: 1.000. In <term-training>training</term-training> it gets <b>0 of 24</b> wrong.

lesson-holding-out-2-ask = Now hide some pupils, grow the tree on the others, and test it on the hidden ones. Do that until each has had a turn. How many will it get right?
lesson-holding-out-2a = All of them
lesson-holding-out-2b = Most of them
lesson-holding-out-2c = No more than by guessing
lesson-holding-out-2-tell = <b>10 of 24</b> over the <term-folds>folds</term-folds>, the same as always guessing. A new pupil's id has no branch. The tree memorised, and learnt nothing.

lesson-holding-out-3-ask = Leave the id out. The tree will make more mistakes in training. And on the hidden pupils?
lesson-holding-out-3a = More mistakes too
lesson-holding-out-3b = Fewer mistakes
lesson-holding-out-3-tell = It gets 4 of 24 wrong in training, but <b>20 of 24</b> right when they are <term-held-out>held out</term-held-out>. Revising says something about a pupil it has never met.

lesson-holding-out-ending = A score on the rows that a tree grew on proves nothing. Judge it on rows that it has not seen. This is also why columns that look like ids are left out unless you ask for them.

## Overfitting and pruning

lesson-overfitting = Overfitting and pruning
lesson-overfitting-about = A deep tree learns the noise. Cut it back.

lesson-overfitting-1-ask = Enough study and sleep pass this exam, but some results were flipped at random. This small tree gets 60 of 300 wrong. And with no limit on <term-depth>depth</term-depth>?
lesson-overfitting-1a = About as many
lesson-overfitting-1b = Almost none
lesson-overfitting-1-tell = Only <b>4 of 300</b> wrong, with 105 leaves. But look at the picture: it has fenced in the flipped results one by one.

lesson-overfitting-2-ask = Which tree does better on pupils that it has not seen?
lesson-overfitting-2a = The small tree
lesson-overfitting-2b = The deep tree
lesson-overfitting-2-tell = The deep tree gets only <b>64.0%</b> of <term-held-out>held out</term-held-out> pupils right. The curve shows it: past a depth of 2, training gets better and the test gets worse. That is <term-overfitting>overfitting</term-overfitting>.

lesson-overfitting-3-ask = <term-pruning>Pruning</term-pruning> cuts off each branch that gains too little for its leaves. How many of the 105 leaves will a firm pruning keep?
lesson-overfitting-3a = Most
lesson-overfitting-3b = About half
lesson-overfitting-3c = A handful
lesson-overfitting-3-tell = <b>3 leaves</b> are left, and they are the true rule: enough study, and enough sleep. The held-out score rises to <b>79.7%</b>.

lesson-overfitting-ending = More leaves always suit the training rows, and past a point they only learn noise. Open the <b>Prune</b> tab, move its slider, and watch the two scores part.
