/** Copies the text of a field, and tells whether it could. The text is left selected, to be copied by hand. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
    return true;
  } catch {
    // Plain http hosts have no clipboard object.
    return document.execCommand("copy");
  }
}
