// What the page and a worker both do to what they download.

/** Browsers insist on this type, and some hosts do not know it. @param {Response} response */
export function typedAsWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** The zip that the builder's `packed` wrapped. @param {Response} response */
export async function unpacked({ body }) {
  const zip = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await zip.arrayBuffer());
}
