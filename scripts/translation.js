// `npm run translation -- de` prints what a language lacks, ready to translate, and what it has wrong. More arguments
// name the files to speak of. With none, it counts the faults of every language.
import { translations } from "./lib/locales.js";
import { installPackages } from "./lib/packages.js";

installPackages();
const { messageFaults } = await import("./lib/translation/messages.js");
const { sampleFaults } = await import("./lib/translation/samples.js");

const [chosen, ...files] = process.argv.slice(2);

for (const language of chosen ? [chosen] : translations()) {
  const all = [...messageFaults(language), ...sampleFaults(language)];
  const faults = all.filter(({ file }) => files.length === 0 || files.includes(file));
  for (const file of new Set(chosen ? faults.map((fault) => fault.file) : [])) {
    console.log(`\n### locales/${language}/${file}\n`);
    for (const { what, why, english } of faults.filter((fault) => fault.file === file)) {
      if (why !== "missing") console.log(`# WRONG ${what}: ${why}`);
      if (english) console.log(english);
    }
  }
  const missing = faults.filter(({ why }) => why === "missing").length;
  console.log(`${chosen ? "\n# " : ""}${language}: ${missing} missing, ${faults.length - missing} wrong`);
  if (faults.length > 0) process.exitCode = 1;
}
