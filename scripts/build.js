import { build } from "./lib/build.js";
import { main } from "./lib/system.js";

await main(build);
