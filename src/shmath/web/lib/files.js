/**
 * Hands a file to the browser.
 * @param {Blob} file
 * @param {string} ending
 * @param {(string | null)[]} words of its name
 */
export function save(file, ending, ...words) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${words
    .filter(Boolean)
    .join(" ")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
