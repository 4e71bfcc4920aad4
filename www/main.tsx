import "./app/language.ts";
import "./app/theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { t } from "../locales/say.ts";
import { App } from "./app/App.tsx";
import { start } from "./persist/start.ts";

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();

if (typeof WebAssembly === "object" && typeof DecompressionStream === "function") {
  void start();
  render(<App />, root);
} else {
  render(
    <p class="unsupported" role="alert">
      {t("engine-no-webassembly")}
    </p>,
    root,
  );
}
