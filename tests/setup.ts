// Files share a process, which so loads its libraries once. Each has the project's own modules afresh, in English.
import { vi } from "vitest";
import { fluentOf } from "../scripts/lib/locales.js";

vi.resetModules();
const { speak } = await import("../locales/say.ts");
speak(fluentOf("en"));
