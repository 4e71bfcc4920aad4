// npm runs this before it packs or installs Espalier, and also after a plain `npm install` here, which needs no build.
import { build } from "./lib/build.js";
import { main, root } from "./lib/system.js";

const { INIT_CWD, npm_command = "", npm_config_global } = process.env;
const onlyInstallsPackages = INIT_CWD === root && ["install", "ci"].includes(npm_command) && !npm_config_global;
if (!onlyInstallsPackages) await main(build);
