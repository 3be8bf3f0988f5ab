// Turns a form's fields into the bytes that Python reads. WebKit cannot do that itself for a form with a file.

import { Failure } from "./failures.js";

const quoted = (text) => `"${text.replace(/["\\\r\n]/g, encodeURIComponent)}"`;

function multipartField(name, value) {
  const file = value instanceof File ? `; filename=${quoted(value.name)}` : "";
  return [`Content-Disposition: form-data; name=${quoted(name)}${file}\r\n\r\n`, value, "\r\n"];
}

/** Resolves to `{ type, body }` for FormData, URLSearchParams or null. */
export async function encodeForm(fields) {
  if (!(fields instanceof FormData)) {
    return { type: fields ? "application/x-www-form-urlencoded" : "", body: new TextEncoder().encode(fields ?? "") };
  }
  const boundary = crypto.randomUUID();
  const parts = [...fields].flatMap(([name, value]) => [`--${boundary}\r\n`, ...multipartField(name, value)]);
  const bytes = await new Blob([...parts, `--${boundary}--\r\n`]).arrayBuffer().catch(() => {
    throw new Failure("That file cannot be read. Choose it again.");
  });
  return { type: `multipart/form-data; boundary=${boundary}`, body: new Uint8Array(bytes) };
}
