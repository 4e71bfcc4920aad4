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
lesson-right-answer = ✓ { $answer }
lesson-wrong-answer = ✗ { $answer }
lesson-go-on = Go on
lesson-try-myself = Try it myself
lesson-next = Next lesson
lesson-return = Return to my work
lesson-return-about = { $name }, as it was before the lesson.

## Friendly or fierce?

lesson-dragons = Friendly or fierce?
lesson-dragons-about = Start here: sort a dozen dragons with two questions.

lesson-dragons-1-ask = Which question tells the friendly dragons from the fierce ones best?
lesson-dragons-1-lead = We have met 12 dragons. Each is a mark on the map, placed by its teeth and its length.
lesson-dragons-1a = Is it short or long?
lesson-dragons-1b = Has it few teeth or many?
lesson-dragons-1-tell = Teeth. The computer tries every question, and keeps the one that leaves the fewest mistakes. All <b>5</b> dragons with up to 25 teeth are friendly.

lesson-dragons-2-ask = Among the dragons with many teeth, which are the friendly ones?
lesson-dragons-2-lead = These 7 are still mixed. They are on the right of the line on the map.
lesson-dragons-2a = The long ones
lesson-dragons-2b = Those with the most teeth
lesson-dragons-2c = The short ones
lesson-dragons-2-tell = The short ones, so the tree asks about length next. Now no pile is mixed, and it gets <b>12 of 12</b> right.

lesson-dragons-3-ask = A new dragon has forty teeth, and is two metres long. Is it safe to pat?
lesson-dragons-3-lead = Start at the top of the tree. Answer each question, and follow that branch down.
lesson-dragons-3a = The tree says friendly
lesson-dragons-3b = The tree says fierce
lesson-dragons-3-tell = It has many teeth, but it is short. So it lands with the <b>2</b> short dragons that we know, and they were friendly.

lesson-dragons-4-ask = Could the tree be wrong about a new dragon?
lesson-dragons-4-lead = It is right about every dragon that we have met.
lesson-dragons-4a = No, never
lesson-dragons-4b = Yes, it could
lesson-dragons-4-tell = The tree knows only these <b>12</b> dragons. The next short one with many teeth may well bite. The more examples it learns from, the more you can trust it.

lesson-dragons-ending = A decision tree is a game of questions that a computer works out from examples. Drag a line on the map, and watch the dragons change piles.

## A first tree

lesson-first-tree = A first tree
lesson-first-tree-about = Grow the tree for PlayTennis by entropy, one question at a time.

lesson-first-tree-1-ask = Why does the tree already guess Yes?
lesson-first-tree-1-lead = The table lists 14 days, and whether tennis was played. The tree has asked nothing yet.
lesson-first-tree-1a = It tossed a coin
lesson-first-tree-1b = Yes is more common
lesson-first-tree-1c = The weather is mostly fine
lesson-first-tree-1-tell = With nothing to go on, the more common answer is the best guess: <b>9 of 14</b> right. That is a tree with only a <term-root>root</term-root>. Questions should do better.

lesson-first-tree-2-ask = Which column sorts Yes from No best?
lesson-first-tree-2-lead = You may ask about one. Click each in the side panel to try it.
lesson-first-tree-2a = Outlook
lesson-first-tree-2b = Temperature
lesson-first-tree-2c = Humidity
lesson-first-tree-2d = Wind
lesson-first-tree-2-tell = <term-entropy>Entropy</term-entropy> measures how mixed the days are. Outlook lowers it from 0.940 to 0.694, a <term-gain>gain</term-gain> of <b>0.247</b>. Humidity comes second, with 0.152.
lesson-first-tree-2-aside = Mitchell's book prints 0.246 and 0.151, because it rounds each entropy before it subtracts. Espalier rounds only the result.

lesson-first-tree-3-ask = What will the tree ask the rainy days and the sunny days?
lesson-first-tree-3-lead = Both branches are still mixed.
lesson-first-tree-3a = The same question for both
lesson-first-tree-3b = Each gets a question of its own
lesson-first-tree-3c = Outlook again
lesson-first-tree-3-tell = Each branch picks the best question for its own days. Overcast needs none: tennis was played on <b>4 of 4</b>, so that branch ends in a <term-leaf>leaf</term-leaf>.

lesson-first-tree-4-ask = Which column tells Yes from No on the rainy days?
lesson-first-tree-4-lead = Read their rows in the side panel.
lesson-first-tree-4a = Temperature
lesson-first-tree-4b = Humidity
lesson-first-tree-4c = Wind
lesson-first-tree-4-tell = Wind sorts them perfectly: entropy falls from 0.971 to <b>0.000</b>. It is the same contest as at the root, among fewer rows.

lesson-first-tree-5-ask = Which column tells Yes from No on the sunny days?
lesson-first-tree-5-lead = Their rows are in the side panel now.
lesson-first-tree-5a = Temperature
lesson-first-tree-5b = Humidity
lesson-first-tree-5c = Wind
lesson-first-tree-5-tell = Humidity sorts these. The tree now has 5 leaves, and gets <b>14 of 14</b> right.

lesson-first-tree-6-ask = Is there tennis tomorrow?
lesson-first-tree-6-lead = It will be sunny, cool, highly humid and windy. Follow the branches.
lesson-first-tree-6a = Yes, tennis
lesson-first-tree-6b = No tennis
lesson-first-tree-6-tell = Sunny, then High, leads to <b>No</b>. The tree never asked about the temperature or the wind. Each path is a rule, as the side panel shows.

lesson-first-tree-ending = A tree asks the question that unmixes its rows best, and then does the same in each branch. Choose <b>Your turn</b>, <b>Build it myself</b>, and start with Temperature: how many leaves do you need?

## Loans, by fewest mistakes

lesson-loans = Loans, by fewest mistakes
lesson-loans-about = Choose each question by counting what it gets wrong.

lesson-loans-1-ask = How many mistakes does the bank make if it calls every loan safe?
lesson-loans-1-lead = It wants to tell safe loans from risky ones. Calling them all risky makes 517 mistakes.
lesson-loans-1a = Fewer
lesson-loans-1b = Just as many
lesson-loans-1c = More
lesson-loans-1-tell = Half are safe and half risky, so either way <b>517 of 1034</b> are right. That is the number to beat.

lesson-loans-2-ask = Which question leaves the fewest mistakes?
lesson-loans-2-lead = After a question, each side predicts its more common class. Click these columns in the side panel, and count.
lesson-loans-2a = grade A
lesson-loans-2b = grade E or worse
lesson-loans-2c = income verified
lesson-loans-2-tell = For grade E or worse, the “no” side predicts safe and gets 357 wrong; the “yes” side predicts risky and gets 49 wrong. Together that is <b>406</b>.

lesson-loans-3-ask = Which question removes the most mistakes on the “no” side?
lesson-loans-3-lead = Its 825 loans are still mixed.
lesson-loans-3a = grade A
lesson-loans-3b = grade B
lesson-loans-3c = grade D
lesson-loans-3-tell = Grade D: the mistakes here fall from 357 to <b>301</b>. A question only removes mistakes if one of its sides changes the prediction.

lesson-loans-4-ask = Will asking about grade A remove any mistakes among these 645 loans?
lesson-loans-4-lead = Grade A loans are mostly safe.
lesson-loans-4a = Yes
lesson-loans-4b = No
lesson-loans-4-tell = Both sides still predict safe, so the mistakes stay at <b>239</b>. Counting mistakes cannot see that one side became much surer.

lesson-loans-5-ask = Will a deeper tree get every loan right?
lesson-loans-5-lead = Let it go on, to a <term-depth>depth</term-depth> of 10.
lesson-loans-5a = Yes
lesson-loans-5b = Nearly
lesson-loans-5c = Far from it
lesson-loans-5-tell = It still gets only 708 of 1034 right. On loans that were <term-held-out>held out</term-held-out> it is right <b>67.7%</b> of the time, against 50.0% by always guessing the same.

lesson-loans-ending = Counting mistakes is the simplest way to choose a question, but it stalls where no prediction changes. Change “by error” to Gini, above, and see which questions change.

## Where to cut a number

lesson-average = Where to cut a number
lesson-average-about = Cut at the average, or try every threshold?

lesson-average-1-ask = Will a cut at the average keep each species whole?
lesson-average-1-lead = A number needs a <term-threshold>threshold</term-threshold>. A quick one for petal length is its average, 3.758. Find that on the map.
lesson-average-1a = Yes
lesson-average-1b = No
lesson-average-1-tell = It goes through versicolor, leaving 7 on the left and 43 on the right. The average knows nothing about the species. Its <term-gain>gain</term-gain> is <b>0.277</b>.

lesson-average-2-ask = Where does a cut gain the most?
lesson-average-2-lead = Drag the line on the map, and watch the tree.
lesson-average-2a = In the gap after setosa
lesson-average-2b = At the average
lesson-average-2c = Between versicolor and virginica
lesson-average-2-tell = At <b>2.45</b>, in the gap, the gain is 0.333 and setosa is a <term-leaf>leaf</term-leaf> at once. The standard algorithm finds this by trying every threshold.

lesson-average-3-ask = What will trying every threshold give, at the same depth?
lesson-average-3-lead = Cutting at averages, this tree needs 4 leaves and gets 142 of 150 right.
lesson-average-3a = More leaves, fewer mistakes
lesson-average-3b = Fewer leaves, fewer mistakes
lesson-average-3c = The same
lesson-average-3-tell = Only <b>3 leaves</b>, and 144 of 150 right. No question is spent on mending the first cut.

lesson-average-ending = The average is quick to work out by hand, but the best cut depends on the classes. The recipe <b>Cut at the average</b>, at the top right, tries that shortcut on any table.

## Gini, entropy or error?

lesson-criteria = Gini, entropy or error?
lesson-criteria-about = Three ways to score a question, and where they disagree.

lesson-criteria-1-ask = Will entropy pick another question than Gini?
lesson-criteria-1-lead = <term-gini>Gini</term-gini> starts at 0.494 here, and picks hours of study ≤ 4.05. <term-entropy>Entropy</term-entropy> is another formula for how mixed the rows are.
lesson-criteria-1a = Another question
lesson-criteria-1b = The same question
lesson-criteria-1-tell = Entropy starts at 0.992, so every figure differs, yet it also picks <b>hours of study ≤ 4.05</b>. The two mostly agree.

lesson-criteria-2-ask = How much can error gain on the “yes” side?
lesson-criteria-2-lead = Error simply counts mistakes. Most of these 118 pupils fail, wherever you cut them.
lesson-criteria-2a = A lot
lesson-criteria-2b = A little
lesson-criteria-2c = Nothing
lesson-criteria-2-tell = Its curve is flat at zero: the mistakes stay at <b>21</b> at every threshold. All of them tie, so it takes the first, 0.05, and cuts off 1 row.

lesson-criteria-3-ask = Is Gini's curve flat too?
lesson-criteria-3-lead = Give it the same 118 pupils. Both sides will still predict fail.
lesson-criteria-3a = Flat too
lesson-criteria-3b = It has a peak
lesson-criteria-3-tell = It peaks at <b>2.45</b>: Gini falls from 0.293 to 0.279. Gini and entropy notice when one side gets purer, even if no prediction changes.

lesson-criteria-4-ask = How many mistakes does error's tree make, next to Gini's?
lesson-criteria-4-lead = Gini's tree gets 240 of 300 right. Error made that useless cut.
lesson-criteria-4a = More
lesson-criteria-4b = Just as many
lesson-criteria-4c = Fewer
lesson-criteria-4-tell = It also gets <b>240 of 300</b> right. A purer side only pays off if a later question can use it, and this tree stops here.

lesson-criteria-ending = Gini and entropy usually agree. Error is easier to explain, but often sees no difference between questions. For a table where Gini and entropy part at the root, open the sample <b>Wine</b>.

## Why greedy fails

lesson-greedy = Why greedy fails
lesson-greedy-about = XOR: four corners that look easy to tell apart.

lesson-greedy-1-ask = How many leaves does a tree need to get every point right?
lesson-greedy-1-lead = Look at the map. Each <term-leaf>leaf</term-leaf> is one box on it.
lesson-greedy-1a = Two
lesson-greedy-1b = Four
lesson-greedy-1c = Dozens
lesson-greedy-1-tell = Four, one for each corner: ask whether x is below 0, and then whether y is. Will the algorithm find that tree?

lesson-greedy-2-ask = What does the cut at x = 0 gain?
lesson-greedy-2-lead = The algorithm is greedy: it scores each question alone by its <term-gain>gain</term-gain>, and never looks ahead.
lesson-greedy-2a = The most
lesson-greedy-2b = A little
lesson-greedy-2c = Nothing
lesson-greedy-2-tell = Nothing: both halves stay half and half, so Gini stays at <b>0.500</b>. The same goes for every cut. They all tie, and the first wins: x ≤ -0.975.

lesson-greedy-3-ask = How will the finished tree do?
lesson-greedy-3-lead = It has one more level of questions.
lesson-greedy-3a = Every point right
lesson-greedy-3b = Mostly right
lesson-greedy-3c = Like tossing a coin
lesson-greedy-3-tell = Only <b>52 of 100</b> right. A perfect tree of this size exists, and the algorithm missed it.

lesson-greedy-4-ask = How will the tree do if we choose its first question?
lesson-greedy-4-lead = We set x ≤ 0 at the root by hand, and leave the rest to the algorithm.
lesson-greedy-4a = Every point right
lesson-greedy-4b = Mostly right
lesson-greedy-4c = Like tossing a coin
lesson-greedy-4-tell = <b>100 of 100</b> right, with 4 leaves. The question that gained nothing made the next one perfect.

lesson-greedy-ending = Greedy growth is fast, but need not find the best tree. That is also why a gain of zero is no reason to stop. Drop the choice and raise the depth: how deep must the algorithm go alone?

## Predicting a number

lesson-numbers = Predicting a number
lesson-numbers-about = Follow a day's temperatures with a tree.

lesson-numbers-1-ask = Why does the tree predict the mean?
lesson-numbers-1-lead = The dots on the map are a day's temperatures. With no question asked, one number must do for the whole day.
lesson-numbers-1a = It is the most common value
lesson-numbers-1b = It has the least squared error
lesson-numbers-1-tell = No other number is closer to the dots than <b>15.04</b>, by squared distance. The <term-variance>variance</term-variance> around it is 21.986, and questions must bring that down.

lesson-numbers-2-ask = Where is the best place to cut the day in two?
lesson-numbers-2-lead = Each part gets its own mean. Look at the map.
lesson-numbers-2a = In the morning
lesson-numbers-2b = At noon
lesson-numbers-2c = In the evening
lesson-numbers-2-tell = At hour <b>8.625</b>. The cold part gets 10.09 and the rest 17.88, and the variance falls to 7.926.

lesson-numbers-3-ask = What shape will the tree's predictions have?
lesson-numbers-3-lead = It goes on to a depth of 3.
lesson-numbers-3a = A smooth curve
lesson-numbers-3b = A sloping line
lesson-numbers-3c = A staircase
lesson-numbers-3-tell = Each <term-leaf>leaf</term-leaf> predicts one mean, so 8 leaves make a staircase. Its typical error, the <term-rmse>RMSE</term-rmse>, is down to <b>1.43</b>.

lesson-numbers-4-ask = What will the error be on readings that the tree has not seen?
lesson-numbers-4-lead = With no limit on depth the staircase goes through every dot, and its RMSE is 0.00.
lesson-numbers-4a = Zero too
lesson-numbers-4b = Well above zero
lesson-numbers-4-tell = On <term-held-out>held out</term-held-out> readings it is <b>1.75</b>. The last steps only traced the noise.

lesson-numbers-ending = For a number, a leaf predicts a mean and a question lowers the variance. All else is the same. The sample <b>Diabetes</b> does this with many columns.

## Why we hold rows out

lesson-holding-out = Why we hold rows out
lesson-holding-out-about = A tree that is perfect in training is put to the test.

lesson-holding-out-1-ask = Which column will the algorithm find best at sorting pass from fail?
lesson-holding-out-1-lead = Here are 24 pupils, and who passed.
lesson-holding-out-1a = pupil id
lesson-holding-out-1b = revised
lesson-holding-out-1c = slept well
lesson-holding-out-1-tell = By id each pupil gets a branch, so nothing is mixed, and the <term-gain>gain</term-gain> is the most there can be: 1.000. In <term-training>training</term-training> it gets <b>24 of 24</b> right.

lesson-holding-out-2-ask = How many hidden pupils will the tree get right?
lesson-holding-out-2-lead = Hide some pupils, grow the tree on the others, and test it on the hidden ones. Do that until each has had a turn.
lesson-holding-out-2a = All of them
lesson-holding-out-2b = Most of them
lesson-holding-out-2c = No more than by guessing
lesson-holding-out-2-tell = <b>10 of 24</b> over the <term-folds>folds</term-folds>, no better than always guessing. A new pupil's id has no branch. The tree memorised, and learnt nothing.

lesson-holding-out-3-ask = What happens on the hidden pupils if we leave the id out?
lesson-holding-out-3-lead = The tree will make more mistakes in training.
lesson-holding-out-3a = More mistakes too
lesson-holding-out-3b = Fewer mistakes
lesson-holding-out-3-tell = It gets 20 of 24 right in training, and also <b>20 of 24</b> when they are <term-held-out>held out</term-held-out>. Revising says something about a pupil it has never met.

lesson-holding-out-ending = A score on the rows that a tree grew on proves nothing. Judge it on rows that it has not seen. This is also why columns that look like ids are left out unless you ask for them.

## Overfitting and pruning

lesson-overfitting = Overfitting and pruning
lesson-overfitting-about = How deep should a tree grow?

lesson-overfitting-1-ask = How many mistakes are left with no limit on depth?
lesson-overfitting-1-lead = Enough study and sleep pass this exam, but some results were flipped at random. This small tree gets 240 of 300 right.
lesson-overfitting-1a = About as many
lesson-overfitting-1b = Almost none
lesson-overfitting-1-tell = <b>296 of 300</b> are right, with 105 leaves. But look at the map: it has fenced in the flipped results one by one.

lesson-overfitting-2-ask = Which tree does better on pupils that it has not seen?
lesson-overfitting-2-lead = The small tree had a <term-depth>depth</term-depth> of two. This one has no limit.
lesson-overfitting-2a = The small tree
lesson-overfitting-2b = The deep tree
lesson-overfitting-2-tell = The deep tree gets only <b>64.0%</b> of <term-held-out>held out</term-held-out> pupils right. The curve shows it: past a depth of 2, training gets better and the test gets worse. That is <term-overfitting>overfitting</term-overfitting>.

lesson-overfitting-3-ask = How many of the 105 leaves will a firm pruning keep?
lesson-overfitting-3-lead = <term-pruning>Pruning</term-pruning> cuts off each branch that gains too little for its leaves.
lesson-overfitting-3a = Most
lesson-overfitting-3b = About half
lesson-overfitting-3c = A handful
lesson-overfitting-3-tell = <b>3 leaves</b> are left, and they are the true rule: enough study, and enough sleep. The held-out score rises to <b>79.7%</b>.

lesson-overfitting-ending = More leaves always suit the training rows, and past a point they only learn noise. In <b>Test</b>, open <b>Prune</b>, move its slider, and watch the two scores part.

## Let many vote

lesson-voting = Let many trees vote
lesson-voting-about = Change a few rows, and the tree changes.

lesson-voting-1-ask = Will a second draw give the same tree?
lesson-voting-1-lead = This tree learnt from 200 rows drawn at random, so it missed some of the table's rows and got others twice.
lesson-voting-1a = Much the same
lesson-voting-1b = A different one
lesson-voting-1-tell = Compare the two small maps. With a few other rows the tree asks other questions, and where the two trees disagree the big map is blank.

lesson-voting-2-ask = How well do many such trees do if they vote?
lesson-voting-2-lead = Each tree makes mistakes of its own. Two together get 94.0% of <term-held-out>held out</term-held-out> rows right.
lesson-voting-2a = Worse
lesson-voting-2b = Just as well
lesson-voting-2c = Better
lesson-voting-2-tell = 25 trees get <b>97.5%</b> right. One tree's accident is outvoted by the others. This is called bagging.

lesson-voting-3-ask = What if each node must draw its column at random?
lesson-voting-3-lead = A vote helps only where the trees differ, and these are still much alike.
lesson-voting-3a = The trees differ more
lesson-voting-3b = The trees become alike
lesson-voting-3-tell = Now a node must often do without its best question, so the trees differ more. This is a random forest. It pays off with many columns, and not yet with two.

lesson-voting-ending = A deep tree hangs on the very rows that it saw, and a vote of many evens that out. Try it on the penguins: choose “a random forest” in place of “one tree”.

## AdaBoost

lesson-adaboost = AdaBoost on ten points
lesson-adaboost-about = Three weak trees make no mistake together.

lesson-adaboost-1-ask = What should happen to the ringed rows before the next tree?
lesson-adaboost-1-lead = This tree asks one question, and gets the ringed rows wrong. So far all rows weigh the same.
lesson-adaboost-1a = They weigh more
lesson-adaboost-1b = They weigh less
lesson-adaboost-1c = They are left out
lesson-adaboost-1-tell = Each wrong row goes from a weight of 0.1000 to <b>0.1667</b>, and each right one to 0.0714. The wrong rows now weigh as much as all the others.

lesson-adaboost-2-ask = Will the second tree cut in the same place?
lesson-adaboost-2-lead = It sees the same rows, with their new weights.
lesson-adaboost-2a = Yes
lesson-adaboost-2b = No
lesson-adaboost-2-tell = It cuts at <b>8.5</b>, to get the heavy rows right. Its own mistakes weigh only 0.2143, so it earns a larger <term-say>say</term-say>: 0.6496.

lesson-adaboost-3-ask = How many mistakes are left with a third tree?
lesson-adaboost-3-lead = Each tree alone gets at least three rows wrong. They vote, each with its say.
lesson-adaboost-3a = None
lesson-adaboost-3b = One
lesson-adaboost-3c = Three
lesson-adaboost-3-tell = Together they get <b>10 of 10</b> right. Wherever one tree is wrong, the other two outvote it.

lesson-adaboost-ending = Each tree of AdaBoost works on the mistakes of those before it. Open <b>Weights</b> to check the sums, or print them as a worksheet from <b>Share</b>.

## Gradient boosting

lesson-boosting = Boosting a curve
lesson-boosting-about = Each tree learns what is still wrong.

lesson-boosting-1-ask = Where will the second tree cut the day?
lesson-boosting-1-lead = One question gives one step. The next tree learns the <term-residual>residuals</term-residual>, in red: how far each point still is from it.
lesson-boosting-1-tell = After hour 20.625 the line was far too high. This tree's answer is added to the first one's. The line gains a step, and the <term-rmse>RMSE</term-rmse> falls to <b>2.17</b>.

lesson-boosting-2-ask = Can trees of one question each follow the whole curve?
lesson-boosting-2-lead = Each new tree adds one step, where the residuals call for it most.
lesson-boosting-2a = Yes, added up
lesson-boosting-2b = No, they are too simple
lesson-boosting-2-tell = With 25 trees the staircase has closed in on the points, and the RMSE is <b>1.03</b>.

lesson-boosting-3-ask = What if only a small part of each tree is added?
lesson-boosting-3-lead = Here are 100 deeper trees, each added in full. They chase every point, and have an RMSE of 1.75 on <term-held-out>held out</term-held-out> rows.
lesson-boosting-3a = It does worse on new rows
lesson-boosting-3b = It does better on new rows
lesson-boosting-3-tell = Small steps follow the curve before they follow its noise: the held-out RMSE is <b>1.49</b>. The part that is added is the learning rate.

lesson-boosting-ending = Boosting adds up small corrections. Too many of them learn the noise, so watch the held-out curve. Try another learning rate under <b>Settings</b>.
