import "./app/language.ts";
import "./app/theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { t } from "../locales/say.ts";
import { App } from "./app/App.tsx";
import { startLanguage } from "./persist/language.ts";
import { start } from "./persist/start.ts";
import { language } from "./state/language.ts";

/** Views keep words that they have measured, so none outlasts its language. */
const Page = () => <App key={language.value} />;

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();

if (typeof WebAssembly === "object" && typeof DecompressionStream === "function") {
  void startLanguage().then(() => {
    void start();
    render(<Page />, root);
  });
} else {
  render(
    <p class="unsupported" role="alert">
      {t("engine-no-webassembly")}
    </p>,
    root,
  );
}
