"""These scripts make a page's IndexedDB and localStorage fail as browsers' do."""

# The first runs before the page's own. The second then does what Safari does in the background.
NOTE_CONNECTIONS = """{
  window.connections = [];
  const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...details) {
    if (window.isSilent) return {};
    const request = open.apply(this, details);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
}"""
DROP_CONNECTIONS = "() => connections.splice(0).forEach((connection) => connection.close())"
# After NOTE_CONNECTIONS: no request to open it is answered, until `isSilent` is cleared.
NEVER_ANSWER = "window.isSilent = true;"
FORBID = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError") },
})"""
