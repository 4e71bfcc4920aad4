import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { espalier, expectRefusal, fixture, run, sample, train, write } from "./command.ts";

const kept = fixture("model-1.json");
const text = readFileSync(kept, "utf8");
const modelOf = (...args: string[]) => write(espalier("train", ...args, "--export", "model"), "json");

test("a model in format 1 predicts, with columns in any order and spelling", () => {
  const rows = write(
    "wind,Note,Humidity,Outlook\nStrong,a,High,Rain\nweak,b,High, RAIN\nWeak,c,High,Sunny\nWeak,d,High,Fog\n",
  );
  const lines = espalier("predict", kept, rows).trimEnd().split("\n");
  expect(lines[0]).toBe("wind,Note,Humidity,Outlook,prediction");
  expect(lines.slice(1).map((line) => line.split(",").at(-1))).toEqual(["No", "Yes", "No", "Yes"]);
});

test.for([
  ["shared-blanks", "yes no yes yes yes yes", [0.975, 0.075, 0.937, 0.517, 1, 0.517]],
  ["surrogates", "yes yes yes no no no", [1, 1, 1, 0, 0, 0]],
  ["adaboost", "yes yes no no yes no", [0.689, 0.519, 0.446, 0.446, 0.519, 0.446]],
  ["boosting", "yes yes yes yes yes yes", [0.779, 0.721, 0.779, 0.645, 0.721, 0.779]],
] as const)("the kept model of format 2 with %s predicts as it did", ([name, classes, chances]) => {
  const files = [`${name}.json`, "new-pupils.csv"].map((file) => fixture(`models/${file}`));
  const [, ...lines] = espalier("predict", ...files, "--probabilities")
    .trimEnd()
    .split("\n");
  const rows = lines.map((line) => line.split(","));
  expect(rows.map((row) => row.at(-1)).join(" ")).toBe(classes);
  expect(rows.map((row) => Number(row.at(-2)))).toEqual(chances.map((chance) => expect.closeTo(chance, 3)));
});

test("a model holds only the columns that the tree asks about, and one is enough to predict", () => {
  const model = modelOf(sample("iris"), "--max-depth", "1");
  expect(readFileSync(model, "utf8")).not.toContain("sepal");
  const { stdout } = run(["predict", model, "-"], "petal length (cm)\n2.45\n2.46\n");
  expect(stdout).toBe("petal length (cm),prediction\n2.45,setosa\n2.46,versicolor\n");
});

test("a model that a Windows shell saved as UTF-16 is read", () => {
  const model = write(Buffer.from(`\ufeff${text}`, "utf16le"), "json");
  expect(espalier("predict", model, sample("playtennis"))).toBe(espalier("predict", kept, sample("playtennis")));
});

test("a file with no header is matched by place, with or without its target", () => {
  const model = modelOf(write("7.5,1.5,0.5,a\n7.5,2.5,0.25,b\n6.5,1.25,0.25,a\n6.5,2.25,0.5,b\n"));
  for (const rows of ["7.5,2.5,0.5\n6.5,1.5,0.5\n", "7.5,2.5,0.5,a\n6.5,1.5,0.5,a\n"]) {
    const { stdout, stderr } = run(["predict", model, "-"], rows);
    expect(stdout).toMatch(/prediction\n.*,b\n.*,a\n$/);
    expect(stderr).not.toContain("new to the tree");
  }
});

test("a missing column is named", () => {
  expectRefusal(["predict", kept, write("Outlook,Wind\nRain,Weak\n")], 1, /“Humidity”/);
});

test("formulas stay text and numbers stay numbers", () => {
  const model = modelOf(write("x,class\n-1,-1\n2,=1+1\n"));
  const predicted = espalier("predict", model, write("x,@note\n-1,=A1\n+2,-2+3\n"));
  expect(predicted).toBe("x,'@note,prediction\n-1,'=A1,-1\n+2,'-2+3,'=1+1\n");
});

describe("a German table", () => {
  const [first, second] = [fixture("tables/income-german.csv"), fixture("tables/income-german-test.csv")];

  test("lends its marks to a test file", () => {
    expect(train(first, "--test-file", second).folds).toEqual([{ rows: 4, score: 1 }]);
  });

  test("and to a file to predict, through a model of either format", () => {
    for (const model of [modelOf(first), fixture("model-2.json"), fixture("model-1-german.json")]) {
      expect(espalier("predict", model, second)).toBe(
        "Einkommen;Zins;Kredit;prediction\n4.200;3;ja;ja\n5.150;4;ja;ja\n1.100;3;nein;nein\n3.300;4;ja;ja\n",
      );
    }
  });
});

test("predictions have the file's own separator and decimal mark", () => {
  for (const task of ["regress", "classify"]) {
    const model = modelOf(write("x,y\n1.5,0.25\n2.5,1.75\n"), "--task", task);
    expect(espalier("predict", model, write("x;note\n2,5;a,b\n"))).toBe("x;note;prediction\n2,5;a,b;1,75\n");
    expect(espalier("predict", model, write("x\tnote\n2.5\ta\n"))).toBe("x\tnote\tprediction\n2.5\ta\t1.75\n");
    expect(espalier("predict", model, write("x\n2,5\n"))).toBe("x;prediction\n2,5;1,75\n");
  }
  const versions = modelOf(write("x,y\n1.5,v1.0\n2.5,v2.0\n"));
  expect(espalier("predict", versions, write("x\n2,5\n"))).toBe("x;prediction\n2,5;v2.0\n");
});

test("every line comes back in its place, and only rows of data have a prediction", () => {
  const model = modelOf(write("x,y\n1.5,a\n2.5,b\n"));
  const rows = write("name,x\nAl,1\n,\nBo,3\n\nCy,1,5\nname,x\nDi,\nEd,1\nTotal,5\n\n");
  expect(espalier("predict", model, rows)).toMatch(
    /^name,x,prediction\nAl,1,a\n,,\nBo,3,b\n,,\nCy,"1,5",\nname,x,\nDi,,[ab]\nEd,1,a\nTotal,5,\n$/,
  );
});

test("a predicted file can be predicted again, and has one column named prediction", () => {
  const model = modelOf(write("x,y\n1.5,a\n2.5,b\n"));
  const again = (csv: string) => espalier("predict", model, write(csv));
  expect(again(again("x,Prediction\n1,mine\n"))).toBe("x,Prediction (2),prediction (3),prediction\n1,mine,a,a\n");
});

describe("a bad model is refused", () => {
  // biome-ignore lint/suspicious/noExplicitAny: the damage is meant to break the type
  const damaged = (damage: (model: any) => unknown) => {
    const model = JSON.parse(text);
    damage(model);
    return JSON.stringify(model);
  };
  const withSurrogate = (column: number, question: unknown) =>
    damaged((it) => Object.assign(it.nodes[2], { surrogates: [{ column, question, crosses: false }] }));

  test.each([
    ["a table", "a,b\n1,2\n", /not an Espalier model/],
    ["other JSON", '{"format": "geo", "version": 1}', /not an Espalier model/],
    ["cut short", text.slice(0, -40), /cut short/],
    ["newer", damaged((it) => Object.assign(it, { version: 3, nodes: "changed" })), /newer/],
    ["no nodes", damaged((it) => it.nodes.splice(0)), /no nodes/],
    ["a cycle", damaged((it) => Object.assign(it.nodes[2], { children: [0, 1] })), /node 2 .*circle/],
    ["a shared child", damaged((it) => Object.assign(it.nodes[3], { children: [4, 5] })), /node 3/],
    ["a child out of range", damaged((it) => Object.assign(it.nodes[3], { children: [7, 8] })), /not there/],
    ["too few children", damaged((it) => it.nodes[0].children.pop()), /each answer/],
    ["a column out of range", damaged((it) => it.columns.pop()), /column/],
    ["a class out of range", damaged((it) => it.classes.pop()), /prediction/],
    ["a category out of range", damaged((it) => it.columns[0].labels.pop()), /does not fit/],
    ["a surrogate's column out of range", withSurrogate(9, { subsets: [[0], [1]] }), /column/],
    ["a surrogate of three ways", withSurrogate(0, { branches: [0, 1, 2] }), /does not fit/],
    [
      "surrogates at a split of three ways",
      damaged((it) => Object.assign(it.nodes[0], { surrogates: [] })),
      /does not fit/,
    ],
    ["the wrong kind", damaged((it) => Object.assign(it.columns[0], { kind: "number" })), /does not fit/],
  ])("%s", (_, content, message) =>
    expectRefusal(["predict", write(content, "json"), sample("playtennis")], 1, message),
  );
});

describe("probabilities", () => {
  const table = write("x,y\n1,a\n1,a\n1,b\n2,b\n");

  test("are a leaf's shares in full, before the prediction, with the file's own marks", () => {
    const rows = write("x;Probability a\n1,0;old\n2,5;old\n");
    expect(espalier("predict", modelOf(table, "--keep", "x"), rows, "--probabilities").split("\n")).toEqual([
      "x;Probability a (2);probability a;probability b;prediction",
      "1,0;old;0,6666666666666666;0,3333333333333333;a",
      "2,5;old;0;1;b",
      "",
    ]);
  });

  test("follow the class weights", () => {
    const model = modelOf(table, "--keep", "x", "--class-weights", "a=1,b=6");
    expect(espalier("predict", model, write("x\n1\n"), "--probabilities")).toContain("\n1,0.25,0.75,b\n");
  });

  test("are refused for a number, for a model that lacks them, and where they are damaged", () => {
    expectRefusal(["predict", modelOf(sample("curve")), sample("curve"), "--probabilities"], 2, /predicts a number/);
    expectRefusal(["predict", kept, sample("playtennis"), "--probabilities"], 1, /Export it again/);
    const sound = readFileSync(modelOf(table), "utf8");
    for (const weights of ["[1]", "[-1,2]", "[0,0]", "[1e308,1e308]"]) {
      const damaged = write(sound.replace(/"weights":\[.*?\]/, `"weights":${weights}`), "json");
      expectRefusal(["predict", damaged, table], 1, /damaged/);
    }
  });
});
