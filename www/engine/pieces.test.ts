import { expect, test } from "vitest";
import { blobOfText } from "./pieces.ts";

test("a long text becomes the same bytes in pieces, wherever its surrogate pairs fall", async () => {
  for (const start of ["", "a"]) {
    const texts = [start + "🌳".repeat(600_000), "", "é"];
    expect((await (await blobOfText(texts)).text()) === texts.join("")).toBe(true);
  }
});
