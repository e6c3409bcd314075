// A worker that lets the second visit start from the first visit's optimised wasm.
//
// Chromium files the code that it optimises with the response that the wasm came from. On a first
// visit that is the network's, which no later visit reads. Compiling the service worker's copy
// finds the same module already in memory, and has its code filed with that copy too.

self.onmessage = async ({ data: url }) => {
  // The code is filed later, as it runs hot, and only while this worker and the module live.
  Object.assign(self, { module: await WebAssembly.compileStreaming(fetch(url)).catch(() => null) });
};
