// Finds the programs that the tests and the benchmark drive, and installs one only where there is none.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, exclusively, onPath, output, root, run, SetupError, windows } from "./system.js";

/** The path of Chromium or Chrome; `ESPALIER_CHROMIUM` names one. */
export async function chromium() {
  const playwrights = (await import("playwright-core")).chromium.executablePath();
  const find = () =>
    process.env.ESPALIER_CHROMIUM ??
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", playwrights].find(existsSync);
  if (!find()) await apt("chromium");
  if (!find()) attempt(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "chromium"]);
  return find() ?? missing("Chromium", "ESPALIER_CHROMIUM");
}

/** As `chromium`, but its headless shell where there is one, which draws no window around each page and so is quicker. */
export async function headlessChromium() {
  const find = () => process.env.ESPALIER_CHROMIUM ?? onPath("chromium-headless-shell", "chrome-headless-shell");
  const found = find() ?? (await chromium());
  if (!find() && output("apt-cache", ["show", "chromium-headless-shell"])) await apt("chromium-headless-shell");
  return find() ?? found;
}

/** The path of Firefox; `ESPALIER_FIREFOX` names one. */
export async function firefox() {
  const find = () =>
    process.env.ESPALIER_FIREFOX ??
    onPath("firefox-esr", "firefox") ??
    ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  if (!find()) await apt("firefox-esr");
  return find() ?? missing("Firefox", "ESPALIER_FIREFOX");
}

/** WebKit is driven through its GTK port, which runs only on Linux. */
export const hasWebKit = process.platform === "linux";

/** The paths of WebKit's driver, which `ESPALIER_WEBKIT` names, and of the program that gives it a screen. */
export async function webkit() {
  const findDriver = () => process.env.ESPALIER_WEBKIT ?? onPath("WebKitWebDriver");
  const findScreen = () => process.env.ESPALIER_XVFB ?? onPath("xvfb-run");
  if (!findDriver()) await apt("webkit2gtk-driver");
  if (!findScreen()) await apt("xvfb");
  if (!onPath("xauth")) await apt("xauth");
  return {
    driver: findDriver() ?? missing("WebKitWebDriver", "ESPALIER_WEBKIT"),
    screen: findScreen() ?? missing("xvfb-run", "ESPALIER_XVFB"),
  };
}

/** The path of Graphviz's `dot`; `ESPALIER_DOT` names one. */
export async function graphviz() {
  const find = () => process.env.ESPALIER_DOT ?? onPath("dot");
  if (!find()) await apt("graphviz");
  return find() ?? missing("Graphviz", "ESPALIER_DOT");
}

/** The path of an `Rscript` that has a library, which `ESPALIER_RSCRIPT` names; nothing if there is none to be had. */
export async function rscript(library = "rpart") {
  const find = () => {
    const program = process.env.ESPALIER_RSCRIPT ?? onPath("Rscript");
    return program && output(program, ["-e", `library(${library})`]) !== undefined ? program : undefined;
  };
  return find() ?? apt(`r-cran-${library}`).then(find);
}

/**
 * The paths of Weka 3.6's jar, which `ESPALIER_WEKA` names, and of a Java that can run a source file; nothing if there
 * are none to be had.
 */
export async function weka() {
  const findJar = () => [process.env.ESPALIER_WEKA ?? "/usr/share/java/weka.jar"].find(existsSync);
  const findJava = () => onPath("javac") && onPath("java");
  if (!findJar()) await apt("weka");
  if (findJar() && !findJava()) await apt("default-jdk-headless");
  const [jar, java] = [findJar(), findJava()];
  return jar && java ? { jar, java } : undefined;
}

/**
 * The path of a Python that has these packages, in an environment of that name in the cache folder.
 * @param {string} [name] @param {string[]} [packages]
 */
export async function python(name = "python", packages = ["scikit-learn", "pandas"]) {
  const folder = join(cache, name);
  const program = join(folder, windows ? "Scripts/python.exe" : "bin/python");
  const hasPackages = "import sys, importlib.metadata as m; [m.version(p.split('==')[0]) for p in sys.argv[1:]]";
  if (output(program, ["-c", hasPackages, ...packages]) !== undefined) return program;
  const find = () => process.env.ESPALIER_PYTHON ?? onPath("python3", "python");
  if (output(find() ?? "python3", ["-c", "import venv, ensurepip"]) === undefined) await apt("python3-venv");
  const system = find() ?? missing("Python 3", "ESPALIER_PYTHON");
  return exclusively(name, () => {
    if (output(program, ["-m", "pip", "--version"]) === undefined) {
      rmSync(folder, { recursive: true, force: true });
      run(system, ["-m", "venv", folder]);
    }
    run(program, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages]);
    return program;
  });
}

/** @param {string} name */
async function apt(name) {
  if (!onPath("apt-get")) return;
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  /** @param {string[]} args */
  const aptGet = (...args) => attempt(asRoot, ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
  console.error(`Installing ${name}`);
  await exclusively("apt", () => {
    aptGet("update");
    aptGet("install", "-y", name);
  });
}

/** @param {string} name @param {string} setting @returns {never} */
function missing(name, setting) {
  throw new SetupError(`${name} was not found and could not be installed. Put it on PATH, or its path in ${setting}.`);
}
