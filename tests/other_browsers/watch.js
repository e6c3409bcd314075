// WebKit's driver reports no page errors, so the page keeps its own list.
window.faults = [];

addEventListener(
  "error",
  ({ message, target }) => faults.push(message ?? target.error?.message ?? target.outerHTML),
  true,
);
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) =>
  faults.push(`${event.violatedDirective} blocked ${event.blockedURI}`),
);
console.error = (...parts) => faults.push(parts.join(" "));
