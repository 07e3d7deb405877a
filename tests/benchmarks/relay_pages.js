// Simulated pages for the benchmark `relay`, which seal and send with the real scripts.
// A line in or out is a page's number and its message. An empty message opens a page, or says that
// it is open. With no key among the arguments, a simulated teacher finds every answer right.

import { createInterface } from "node:readline";
import WebSocket from "ws";
import { openBroker } from "../../mathdice_widgets/web/relay/broker.js";
import { dial, listen } from "../../mathdice_widgets/web/relay/channel.js";
import { newRoomKey } from "../../mathdice_widgets/web/relay/seal.js";

globalThis.WebSocket = WebSocket;
const [address, given] = process.argv.slice(2);
const VIEW = { id: "game", turn: 0, play: { roll: "722364", phase: "writing" } };

async function simulatedTeacher() {
  const key = await newRoomKey();
  listen(openBroker(address), key, (socket) => {
    socket.onmessage = ({ data }) => {
      const id = data !== "." && JSON.parse(data).id;
      if (!id) return;
      socket.send(JSON.stringify({ view: VIEW }));
      socket.send(JSON.stringify({ id, tone: "right" }));
    };
  });
  return key.public;
}

const key = given ?? (await simulatedTeacher());
const sockets = new Map();
for await (const line of createInterface({ input: process.stdin })) {
  const [page, text] = JSON.parse(line);
  if (text) {
    sockets.get(page).send(text);
    continue;
  }
  const socket = dial(openBroker(address), key);
  socket.onopen = () => console.log(JSON.stringify([page, ""]));
  socket.onmessage = ({ data }) => console.log(JSON.stringify([page, data]));
  sockets.set(page, socket);
}
process.exit();
