/** The close code that asks a page to load again. */
export const RELOAD_CODE = 4000;

/** Opens this tab's connection, and resolves with it in the shape that `boot` takes, plus the server's greeting. */
export function connect(userId) {
  const address = new URL(`socket?user=${userId}`, location.href);
  address.protocol = "ws:";
  const socket = new WebSocket(address);
  const early = [];
  const waiting = new Map();
  let onEvent = (event) => early.push(event);
  let lastCall = 0;

  const connection = {
    send: (request) =>
      new Promise((resolve) => {
        if (socket.readyState !== WebSocket.OPEN) return resolve({ error: "The connection is closed." });
        waiting.set(++lastCall, resolve);
        socket.send(JSON.stringify({ call: lastCall, request }));
      }),
    subscribe(listener) {
      onEvent = listener;
      // After the `ready` hook, which follows at once.
      if (early.length === 0) return;
      onEvent = (event) => early.push(event);
      queueMicrotask(() => {
        onEvent = listener;
        early.splice(0).forEach(listener);
      });
    },
  };

  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }) => {
      const { greeting, event, call, response } = JSON.parse(data);
      if (greeting) resolve({ ...connection, ...greeting });
      else if (event) onEvent(event);
      else {
        waiting.get(call)(response);
        waiting.delete(call);
      }
    });
    socket.addEventListener("close", ({ code }) => {
      if (code === RELOAD_CODE) return location.reload();
      document.getElementById("stand-in-notice").append(" The server has stopped.");
      reject(new Error("The stand-in refused the connection."));
    });
  });
}
