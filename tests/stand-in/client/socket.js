let connection;
let lastId = 0;
const waiting = new Map();

export function openSocket(opened) {
  connection = opened;
}

/** Sends a write, and resolves with what this client made of the server's broadcast of it. */
export function write(request) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    waiting.set(id, resolve);
    connection.send({ ...request, id }).then(({ error }) => {
      if (!error) return;
      waiting.delete(id);
      ui.notifications.error(error, { console: false });
      reject(new Error(error));
    }, reject);
  });
}

export function answer(id, value) {
  waiting.get(id)?.(value);
  waiting.delete(id);
}

export async function read(request) {
  const { result, error } = await connection.send({ action: "get", ...request });
  if (error) throw new Error(error);
  return result;
}
