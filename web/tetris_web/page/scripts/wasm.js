// What the page and a worker both do to Python's wasm.

/** Browsers insist on this type, and some hosts do not know it. @param {Response} response */
export function typedAsWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
