"""Count what a page is holding on to, from outside it."""

import asyncio

from benchmarks.tab import BrowserTab

Reading = dict[str, int]

# The page keeps Pyodide to itself, so catch the module as it sets a property of its own.
CATCH_PYODIDE = """Object.defineProperty(Object.prototype, "pyproxy_alloc_map", {
  configurable: true,
  set(map) {
    delete Object.prototype.pyproxy_alloc_map;
    this.pyproxy_alloc_map = map;
    window.pyodideModule = this;
  },
});"""
# Tracing holds each proxy, so one that is left for the garbage collector counts as a leak.
TRACE_PROXIES = "pyodideModule.enable_pyproxy_allocation_tracing()"
READ_PYODIDE = """() => {
  const module = pyodideModule, mallinfo = module._malloc(40), IN_USE = 7;
  module._PyGC_Collect();
  module._mallinfo(mallinfo);
  const inUse = module.HEAPU32[mallinfo / 4 + IN_USE];
  module._free(mallinfo);
  return {
    "Wasm memory (bytes)": module.HEAPU32.byteLength,
    "Wasm heap in use (bytes)": inUse,
    "Proxies of Python objects": module.pyproxy_alloc_map.size,
    "Proxies of JS objects": module._hiwire_num_refs(),
  };
}"""
AT_REST = "() => !document.querySelector('#notice:not(:empty)') && !document.getAnimations().length"
METRICS = {
    "JSHeapUsedSize": "JavaScript heap (bytes)",
    "JSEventListeners": "Event listeners",
    "Nodes": "DOM nodes",
    "WorkerGlobalScopes": "Workers",
    "AudioHandlers": "Audio nodes",
}
# Nothing says when a sound has died away or a stopped worker has gone, so take the least of a few.
SAMPLES, SAMPLE_GAP_S = 6, 0.4


async def attach(tab: BrowserTab) -> None:
    """Start watching a tab, which must have been opened with `CATCH_PYODIDE`."""
    await tab.page.evaluate(TRACE_PROXIES)
    await tab.devtools.send("Performance.enable")


async def read(tab: BrowserTab) -> Reading:
    await tab.page.wait_for_function(AT_REST, polling=50)
    samples = [await _sample(tab) for _ in range(SAMPLES)]
    return {name: min(sample[name] for sample in samples) for name in samples[0]}


async def _sample(tab: BrowserTab) -> Reading:
    await asyncio.sleep(SAMPLE_GAP_S)
    reading: Reading = await tab.page.evaluate(READ_PYODIDE)
    await tab.devtools.send("HeapProfiler.collectGarbage")
    metrics = (await tab.devtools.send("Performance.getMetrics"))["metrics"]
    values = {metric["name"]: int(metric["value"]) for metric in metrics}
    return reading | {name: values[metric] for metric, name in METRICS.items()}
