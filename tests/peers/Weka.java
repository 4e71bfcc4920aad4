import java.io.FileReader;
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;
import weka.classifiers.trees.J48;
import weka.core.Instances;

/** Reads lines of "file, folds, seed, options" with tabs between, and prints a line of JSON on J48's tree for each. */
public class Weka {
  public static void main(String[] none) throws Exception {
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine(); ) {
      String[] words = lines.nextLine().split("\t");
      Instances table = new Instances(new FileReader(words[0]));
      table.setClassIndex(table.numAttributes() - 1);
      int folds = Integer.parseInt(words[1]);
      Random random = new Random(Long.parseLong(words[2]));
      J48 whole = grown(table, words[3]);

      // Dealing ignores weights, so they can carry the rows' numbers through it.
      Instances dealt = new Instances(table);
      for (int row = 0; row < dealt.numInstances(); row++) dealt.instance(row).setWeight(row);
      dealt.randomize(random);
      dealt.stratify(folds);
      int[] foldOf = new int[table.numInstances()];
      double[][] trained = new double[foldOf.length][], heldOut = new double[foldOf.length][];
      for (int fold = 0; fold < folds; fold++) {
        Instances training = dealt.trainCV(folds, fold, random), test = dealt.testCV(folds, fold);
        for (int place = 0; place < training.numInstances(); place++) training.instance(place).setWeight(1);
        J48 tree = grown(training, words[3]);
        for (int place = 0; place < test.numInstances(); place++) {
          int row = (int) test.instance(place).weight();
          foldOf[row] = fold;
          heldOut[row] = tree.distributionForInstance(table.instance(row));
          trained[row] = whole.distributionForInstance(table.instance(row));
        }
      }
      System.out.println("{\"text\":\"" + whole.toString().replace("\n", "\\n").replace("\t", " ")
          + "\",\"foldOf\":" + Arrays.toString(foldOf) + ",\"trained\":" + Arrays.deepToString(trained)
          + ",\"heldOut\":" + Arrays.deepToString(heldOut) + "}");
    }
  }

  static J48 grown(Instances table, String options) throws Exception {
    J48 tree = new J48();
    tree.setOptions(options.split(" "));
    tree.buildClassifier(table);
    return tree;
  }
}
