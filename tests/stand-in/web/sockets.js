import { WebSocketServer } from "ws";
import { RELOAD_CODE } from "./page-connection.js";

/** One WebSocket for each tab, which keeps its requests and the world's events in order. */
export class Sockets {
  #server = new WebSocketServer({ noServer: true });
  #tabs = new Map();

  isConnected(userId) {
    return [...this.#tabs.values()].some((tab) => tab.userId === userId);
  }

  accept(request, stream, head, { world, userId, takeSetup }) {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const send = (message) => socket.send(JSON.stringify(message));
      const link = world.connect(userId, (event) => send({ event }));
      this.#tabs.set(socket, { userId, link });
      send({ greeting: { snapshot: link.snapshot, runsSetup: takeSetup() } });
      socket.on("message", async (data) => {
        let call;
        try {
          const message = JSON.parse(data);
          call = message.call;
          send({ call, response: await link.send(message.request) });
        } catch (error) {
          send({ call, response: { error: `The stand-in's server failed: ${error.stack}` } });
        }
      });
      socket.on("error", () => socket.terminate());
      socket.on("close", () => this.#drop(socket));
    });
  }

  #drop(socket) {
    this.#tabs.get(socket)?.link.close();
    this.#tabs.delete(socket);
  }

  reloadAll() {
    for (const socket of [...this.#tabs.keys()]) {
      socket.close(RELOAD_CODE);
      this.#drop(socket);
    }
  }

  close() {
    for (const socket of this.#server.clients) socket.terminate();
  }
}
