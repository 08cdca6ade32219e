// The first process in a namespace. It hands out a listening socket, and ends all the others when the test is gone.
import { createServer } from 'node:net';
import { listNeighbours } from './namespace.mjs';

// A socket stays in the namespace that made it, so the test process can serve on it from outside.
const socket = createServer().listen(0, '127.0.0.1', () => process.send('ready', socket, () => socket.close()));

// The test says this only once it has seen that the namespace is a new one.
process.once('message', () => process.once('disconnect', endNeighbours));

function endNeighbours() {
  for (let left = listNeighbours(process.pid); left.length > 0; left = listNeighbours(process.pid)) left.forEach(kill);
}

function kill(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
