/** Offers a value to the user as a JSON file. */
export function downloadJson(name: string, value: unknown, indent?: number): void {
  const file = new Blob([`${JSON.stringify(value, null, indent)}\n`], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  // Some browsers start the download only after this task has ended.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
