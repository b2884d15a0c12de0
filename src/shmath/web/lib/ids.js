/**
 * Such as an id, or what makes a retried join earn the same seat. `randomUUID` is missing on plain
 * http.
 */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
