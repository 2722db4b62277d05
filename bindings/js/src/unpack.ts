import { inflateSync } from "fflate";

/**
 * A module's bytes, from the text in which the build has put them.
 *
 * As part of a script, a module needs no fetching, no `await` and no help from a bundler. Deflating it first
 * makes the gzipped script a quarter smaller than base64 alone does.
 */
export function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return inflateSync(bytes);
}
