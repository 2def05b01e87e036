import { sha256Bytes, toBase64 } from "#host";

export { fromBase64, toBase64 } from "#host";

/** The digest of a text's UTF-8. Stored keys are made of these, so they must be the same on every runtime. */
export function sha256(text: string, encoding: "hex" | "base64url"): string {
  const digest = sha256Bytes(text);
  if (encoding === "hex") return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return toBase64(digest).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
